"""What a round of asking is about, in a sentence."""

from collections.abc import Sequence

from game.i18n import _
from game.rules.croquet import events
from game.rules.croquet.cards import Window
from game.rules.protocol import Seat
from game.wire.croquet.situation import CroquetSituation
from game.words.croquet.cards import title_of
from game.words.log import News

_WHAT_A_CARD_DID = (events.TookEffect, events.Cancelled, events.CardTaken, events.HoopRuled, events.BeerFetched)


def describe(situation: CroquetSituation, names: Sequence[str], news: News | None, reader: Seat | None) -> str:
    if situation.chain:
        last = situation.chain[-1]
        return _("{name} plays “{card}”.").format(name=names[last.seat], card=title_of(last.card))
    if news and isinstance(news.event, _WHAT_A_CARD_DID):
        return news.sentence
    if situation.window is Window.AFTER:
        if situation.lifted:
            return _("{name}’s ball hits its last peg!").format(name=names[situation.lifted[0]])
        scorers = situation.scorers
        return _("{name} makes a hoop!").format(name=names[scorers[0]]) if scorers else _("The stroke is over.")
    active = names[situation.turn]
    if situation.croqueting:
        return _("{name} croquets {other}’s ball.").format(name=active, other=names[situation.ball])
    if situation.window is not Window.DECLARED:
        return _("{name} steps up.").format(name=active)
    return _own_shot(situation) if reader == situation.turn else _rivals_shot(situation, active)


def _own_shot(situation: CroquetSituation) -> str:
    if situation.hoop_at_stake:
        return _("You are about to make hoop {number}.").format(number=situation.hoop_at_stake)
    return _("Your ball is about to roll.")


def _rivals_shot(situation: CroquetSituation, name: str) -> str:
    if situation.peg_at_stake:
        return _("{name} is about to hit the peg. Stop the shot?").format(name=name)
    if number := situation.hoop_at_stake:
        return _("{name} is about to make hoop {number}. Stop the shot?").format(name=name, number=number)
    return _("{name} is about to shoot.").format(name=name)
