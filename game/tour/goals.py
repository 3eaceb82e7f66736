"""What a stop's stars are given for. A goal reads only what everybody saw, so a screen can follow it live."""

from collections.abc import Callable, Sequence
from enum import Enum, StrEnum, auto
from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.rules.clover import cards as clover_cards
from game.rules.clover.events import Laid
from game.rules.croquet.cards import BLUE, CARDS, RED
from game.rules.croquet.events import CardPlayed, HoopRuled, Reflected, Rolled, ShotDeclared
from game.rules.croquet.feats import count_feats
from game.rules.protocol import Card, Drew, Event, Finished, Seat, TurnBegan

PLAYER: Seat = 0


class Deed(StrEnum):
    WINS = auto()
    TURNS = auto()
    HEDGES = auto()
    REFLECTIONS = auto()
    CROQUETS = auto()
    FLIGHTS = auto()
    HOOPS_IN_A_TURN = auto()
    RED_CARDS = auto()
    BLUE_CARDS = auto()
    DRAWS = auto()
    SKIPS = auto()
    CLOVER_ACTIONS = auto()
    FIELD_ACTIONS = auto()


class Standing(Enum):
    OPEN = auto()
    HELD = auto()
    """It earns its star if the match is won as things stand."""
    MISSED = auto()
    WON = auto()


class StarGoal(Struct, frozen=True, forbid_unknown_fields=True):
    deed: Deed
    count: Annotated[int, Meta(ge=0, le=99)]
    """The most, for a deed that is limited, and else the least."""

    @property
    def is_a_limit(self) -> bool:
        return _MEASURES[self.deed].limited

    def suits(self, game: str) -> bool:
        return _MEASURES[self.deed].game in (None, game)

    def so_far(self, events: Sequence[Event]) -> int:
        return _MEASURES[self.deed].count(events)

    def standing(self, events: Sequence[Event], helped: bool = False) -> Standing:
        """Every star takes a win. With the help of a hint or undo, only the win's own is given."""
        winner, so_far = _winner(events), self.so_far(events)
        holds = so_far <= self.count if self.is_a_limit else so_far >= self.count
        if (helped and self != WIN) or winner not in (None, PLAYER):
            return Standing.MISSED
        if winner == PLAYER:
            return Standing.WON if holds else Standing.MISSED
        return Standing.HELD if holds else Standing.MISSED if self.is_a_limit else Standing.OPEN


WIN = StarGoal(Deed.WINS, 1)


def _winner(events: Sequence[Event]) -> Seat | None:
    return next((event.seat for event in events if isinstance(event, Finished)), None)


def _times(kind: type[TurnBegan | Reflected | Drew], events: Sequence[Event]) -> int:
    return sum(isinstance(event, kind) and event.seat == PLAYER for event in events)


def _draws(events: Sequence[Event]) -> int:
    """The deal is not one."""
    return max(0, _times(Drew, events) - 1)


def _feat(name: str, events: Sequence[Event]) -> int:
    return count_feats(events, PLAYER)[name]


def _cards(
    kind: type[ShotDeclared | CardPlayed | Laid], counts: Callable[[Card], object], events: Sequence[Event]
) -> int:
    cards = (event.card for event in events if isinstance(event, kind) and event.seat == PLAYER)
    return sum(bool(card and counts(card)) for card in cards)


def _hoops_in_a_turn(events: Sequence[Event]) -> int:
    turns = [0]
    for event in events:
        match event:
            case TurnBegan():
                turns.append(0)
            case Rolled() if event.seat == PLAYER:
                turns[-1] += len(event.hoops)
            case HoopRuled() if event.seat == PLAYER:
                turns[-1] += 1 if event.counts else -1
    return max(turns)


class _Measure(NamedTuple):
    game: str | None
    count: Callable[[Sequence[Event]], int]
    limited: bool = False


_CLOVER = clover_cards.CARDS
_MEASURES = {
    Deed.WINS: _Measure(None, lambda events: int(_winner(events) == PLAYER)),
    Deed.TURNS: _Measure(None, partial(_times, TurnBegan), limited=True),
    Deed.HEDGES: _Measure("croquet", partial(_feat, "hedges"), limited=True),
    Deed.REFLECTIONS: _Measure("croquet", partial(_times, Reflected)),
    Deed.CROQUETS: _Measure("croquet", partial(_feat, "croquets")),
    Deed.FLIGHTS: _Measure("croquet", partial(_cards, ShotDeclared, lambda card: "f" in CARDS[card].route)),
    Deed.HOOPS_IN_A_TURN: _Measure("croquet", _hoops_in_a_turn),
    Deed.RED_CARDS: _Measure("croquet", partial(_cards, CardPlayed, RED.__contains__)),
    Deed.BLUE_CARDS: _Measure("croquet", partial(_cards, CardPlayed, BLUE.__contains__)),
    Deed.DRAWS: _Measure("clover", _draws, limited=True),
    Deed.SKIPS: _Measure(
        "clover", partial(_cards, Laid, lambda card: _CLOVER[card].clover is clover_cards.Action.SKIP)
    ),
    Deed.CLOVER_ACTIONS: _Measure("clover", partial(_cards, Laid, lambda card: _CLOVER[card].clover)),
    Deed.FIELD_ACTIONS: _Measure("clover", partial(_cards, Laid, lambda card: _CLOVER[card].field)),
}
