"""What a round of asking is about, in a sentence."""

from game.i18n import _
from game.rules.croquet import events
from game.rules.croquet.cards import Window
from game.rules.croquet.table import Table as Rules
from game.rules.protocol import NOBODY
from game.scenes.croquet.card_words import title_of
from game.scenes.croquet.shown import CroquetShown
from game.scenes.table.log import latest_news
from game.scenes.table.table import Table

_WHAT_A_CARD_DID = (events.TookEffect, events.Cancelled, events.CardTaken, events.HoopRuled, events.BeerFetched)


def describe(table: Table[CroquetShown]) -> str:
    seen: Rules = table.match.state.view(NOBODY).table
    names, news = table.names, latest_news(table)
    if seen.chain:
        last = seen.chain[-1]
        return _("{name} plays “{card}”.").format(name=names[last.seat], card=title_of(last.card))
    if news and isinstance(news.event, _WHAT_A_CARD_DID):
        return news.sentence
    if seen.window is Window.AFTER:
        if seen.stroke.lifted:
            return _("{name}’s ball hits its last peg!").format(name=names[seen.stroke.lifted[0]])
        scorers = [seat for seat in range(len(names)) if seen.hoops_gained(seat)]
        return _("{name} makes a hoop!").format(name=names[scorers[0]]) if scorers else _("The stroke is over.")
    active = names[seen.turn.seat]
    if seen.croqueting:
        return _("{name} croquets {other}’s ball.").format(name=active, other=names[seen.stroke.ball])
    if seen.window is not Window.DECLARED:
        return _("{name} steps up.").format(name=active)
    is_own = table.looks.viewer == seen.turn.seat
    return _("Your ball is about to roll.") if is_own else _("{name} is about to shoot.").format(name=active)
