"""Each event of Croquet in a plain sentence."""

from collections.abc import Callable, Sequence
from typing import Any

from game.i18n import N_, _, ngettext
from game.rules.croquet import events
from game.rules.croquet.cards import CARDS, shot_route
from game.rules.croquet.events import Stop, Why
from game.rules.croquet.feats import count_feats
from game.rules.protocol import Event, Seat
from game.wire.croquet.shown import QUIET
from game.wire.shown import Shown
from game.words.croquet.cards import point, title_of
from game.words.log import tell_common

_STOPS = {
    Stop.HEDGE: N_("{name}’s ball leaves the course."),
    Stop.HOME: N_("{name}’s ball hits its last peg!"),
    Stop.POST: N_("{name}’s ball hits a post."),
    Stop.BAR: N_("{name}’s ball lands on the bar of a hoop."),
    Stop.PEG: N_("{name}’s ball hits a peg."),
    Stop.TREE: N_("{name}’s ball hits the tree."),
    Stop.ON_TREE: N_("{name}’s ball lands on the tree."),
    Stop.BALL: N_("{name}’s ball hits {other}’s."),
}
_PUTS = {
    Why.PLACED: N_("{name} puts their ball down."),
    Why.FETCHED: N_("{name} spends a shot on fetching their ball."),
    Why.STUCK: N_("{name}’s ball drops on the nearest free field."),
}
_EFFECTS = {
    "not-your-turn": N_("{name} cuts the turn short."),
    "weakling": N_("The shot will go just one field."),
    "feeble": N_("The shot will go just two fields."),
    "hole": N_("The ball will stop in a hole."),
    "concentration": N_("Nobody may interrupt for the rest of the turn."),
    "getting-hard": N_("The next direction must be NW, N or NE."),
    "extra-turn": N_("{name} will get an extra turn."),
    "ouch": N_("The croquet is off."),
    "no-go": N_("The ball will not move."),
}


def tell(event: Event, names: Sequence[str]) -> str | None:
    teller = _TELLERS.get(type(event))
    if teller is None:
        return tell_common(event, names)
    sentence, details = teller(event, names)
    seat: int = getattr(event, "seat", 0)
    return sentence.format(name=names[seat], **details) or None


def sum_up(told: Sequence[Event], _shown: Shown, seat: Seat) -> str:
    feats = count_feats(told, seat)
    hoops = ngettext("{count} hoop", "{count} hoops", feats["hoops"]).format(count=feats["hoops"])
    croquets = ngettext("{count} croquet", "{count} croquets", feats["croquets"]).format(count=feats["croquets"])
    return f"{hoops}, {croquets}"


_Sentence = tuple[str, dict[str, object]]


def _rolled(leg: events.Rolled, names: Sequence[str]) -> _Sentence:
    sentences = [_("{name} makes a hoop!")] * len(leg.hoops)
    if leg.made_peg and leg.stop is Stop.PEG:
        sentences.append(_("{name} makes the far peg, and turns for home."))
    elif leg.stop in _STOPS:
        sentences.append(_(_STOPS[leg.stop]))
    return " ".join(sentences), {"other": names[leg.struck or 0]}


def _declared(shot: events.ShotDeclared, _names: Sequence[str]) -> _Sentence:
    route = shot_route(shot.card, shot.direction)
    details: dict[str, object] = {"card": title_of(shot.card or QUIET), "direction": point(shot.direction)}
    if route and route[0].direction == shot.direction.opposite:
        return _("{name} aims “{card}” to the {direction}, so the ball goes the other way."), details
    return _("{name} shoots “{card}” to the {direction}."), details


def _reflected(event: events.Reflected, _names: Sequence[str]) -> _Sentence:
    details = {"direction": point(event.direction), "count": CARDS[event.card].icon.fields}
    return _("{name}’s ball reflects: {direction} {count}."), details


def _played(event: events.CardPlayed, _names: Sequence[str]) -> _Sentence:
    sentence = _("{name} answers with “{card}”.") if event.answers else _("{name} plays “{card}”.")
    return sentence, {"card": title_of(event.card)}


def _ruled(event: events.HoopRuled, _names: Sequence[str]) -> _Sentence:
    return _("{name}’s hoop counts after all.") if event.counts else _("{name}’s hoop does not count."), {}


def _discarded(event: events.Discarded, _names: Sequence[str]) -> _Sentence:
    count = len(event.cards)
    return ngettext("{name} discards a card.", "{name} discards {count} cards.", count), {"count": count}


def _extra_shots(event: events.ExtraShots, _names: Sequence[str]) -> _Sentence:
    sentence = ngettext("{name} earns an extra shot.", "{name} earns {count} extra shots.", event.count)
    return sentence, {"count": event.count}


_TELLERS: dict[type[Event], Callable[[Any, Sequence[str]], _Sentence]] = {
    events.Rolled: _rolled,
    events.ShotDeclared: _declared,
    events.Reflected: _reflected,
    events.CardPlayed: _played,
    events.HoopRuled: _ruled,
    events.Discarded: _discarded,
    events.ExtraShots: _extra_shots,
    events.BallPut: lambda event, _names: (_(_PUTS[event.why]) if event.why in _PUTS else "", {}),
    events.TookEffect: lambda event, _names: (_(_EFFECTS[event.card]) if event.card in _EFFECTS else "", {}),
    events.CroquetTaken: lambda event, names: (_("{name} croquets {other}’s ball."), {"other": names[event.other]}),
    events.Cancelled: lambda event, _names: (_("“{card}” is cancelled."), {"card": title_of(event.card)}),
    events.CardTaken: lambda event, _names: (_("{name} takes “{card}”."), {"card": title_of(event.card)}),
    events.BeerFetched: lambda _event, _names: (_("{name} fetches the beer, and will lose their next turn."), {}),
}
