"""Whether a puzzle is solved, by whatever moves. What is done by a card that lay face down does not count."""

from collections.abc import Iterable
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.puzzles.goals import PLAYER, Feat, Goal
from game.rules.croquet import events
from game.rules.croquet.cards import Window
from game.rules.croquet.compass import Field
from game.rules.croquet.events import Stop
from game.rules.croquet.table import Asks, Table
from game.rules.protocol import HIDDEN, Card, Drew, Event, TurnBegan, TurnSkipped

_BOUNCES = {
    Feat.OFF_THE_POST: (Stop.POST,),
    Feat.OFF_THE_TREE: (Stop.TREE, Stop.ON_TREE),
    Feat.OFF_A_BALL: (Stop.BALL,),
}
_ABOUT_CARDS = (Drew, events.ShotDeclared, events.CardPlayed, events.Discarded, events.CardTaken, events.Reflected)


class Verdict(Enum):
    OPEN = auto()
    SOLVED = auto()
    FAILED = auto()
    """The turn is over."""
    LEFT_TO_LUCK = auto()
    """Failed too: a card that lay face down, or the race for the beer, would have decided."""


class Tally(Struct, gc=False):
    """What has happened so far, as far as it bears on the goal."""

    progress: int
    wanted: int | None
    """The progress that meets the goal. For a hoop off something, it is known once the ball has done that."""
    held: tuple[Card, ...]
    """The player's hand, with `HIDDEN` for each card that was drawn face down."""
    face_up: int
    bounced: bool = False
    croqueting: bool = False
    banished: bool = False
    raced: bool = False
    end: Verdict | None = None
    """What it comes to unless the goal was met before."""


class Judge:
    def __init__(self, goal: Goal, water: frozenset[Field]) -> None:
        self._goal, self._water = goal, water
        self._bounces = _BOUNCES.get(goal.feat, ())

    def begin(self, table: Table) -> Tally:
        progress = table.ball(PLAYER).progress
        wanted = {Feat.HOOPS: progress + self._goal.count, Feat.WIN: len(table.itineraries[PLAYER].targets)}
        return Tally(progress, wanted.get(self._goal.feat), tuple(sorted(table.hands[PLAYER])), table.face_up_draw)

    def after(self, tally: Tally, news: Iterable[Event]) -> Tally:
        tally = replace(tally)
        for event in news:
            if tally.end:
                if isinstance(event, events.HoopRuled) and event.seat == PLAYER:
                    tally.progress = min(tally.progress, event.ball.progress)
            elif isinstance(event, _ABOUT_CARDS):
                _note_cards(tally, event)
            else:
                self._note(tally, event)
        return tally

    def verdict(self, tally: Tally, table: Table) -> Verdict:
        met = tally.banished or (tally.wanted is not None and tally.progress >= tally.wanted)
        if not met:
            return tally.end or (Verdict.FAILED if table.asks is Asks.OVER else Verdict.OPEN)
        if table.window is not Window.AFTER or tally.banished:
            return Verdict.SOLVED
        if _may_be_disputed(table):
            return tally.end or Verdict.OPEN
        return Verdict.OPEN if table.stroke.lifted else Verdict.SOLVED

    def _note(self, tally: Tally, event: Event) -> None:
        match event:
            case events.Rolled():
                self._note_leg(tally, event)
            case events.RouteLaid(seat):
                tally.bounced, tally.croqueting = False, seat != PLAYER
            case events.HoopRuled(seat, ball) if seat == PLAYER:
                tally.progress = ball.progress
            case events.BeerFetched():
                tally.raced = True
            case TurnBegan(seat) | TurnSkipped(seat) if seat != PLAYER or tally.raced:
                tally.end = Verdict.LEFT_TO_LUCK if seat == PLAYER else Verdict.FAILED

    def _note_leg(self, tally: Tally, leg: events.Rolled) -> None:
        feat = self._goal.feat
        if leg.seat == PLAYER:
            tally.progress = leg.ball.progress
            if tally.bounced and leg.hoops:
                tally.wanted = tally.progress - leg.made_peg - len(leg.hoops) + 1
            tally.bounced |= leg.stop in self._bounces
        elif tally.croqueting and leg.ball.hedge:
            tally.banished |= leg.path[-1] in self._water if feat is Feat.INTO_THE_POND else feat is Feat.OFF_THE_COURSE


def _note_cards(tally: Tally, event: Event) -> None:
    known = True
    match event:
        case Drew(seat, cards):
            seen = [card if _turn_up(tally) else HIDDEN for card in cards]
            known = seat == PLAYER or HIDDEN not in seen
            if seat == PLAYER:
                tally.held = tuple(sorted((*tally.held, *seen)))
        case events.ShotDeclared(_, None):
            # A Little Quiet One is only legal if none of the cards drawn face down is green.
            known = HIDDEN not in tally.held
        case events.ShotDeclared(seat, str(card)) | events.CardPlayed(seat, card) if seat == PLAYER:
            known = card in tally.held
            _part_with(tally, [card])
        case events.Discarded(seat, cards) if seat == PLAYER:
            _part_with(tally, cards)
        case events.CardTaken(seat, card) if seat == PLAYER:
            tally.held = tuple(sorted((*tally.held, card)))
        case events.Reflected():
            known = _turn_up(tally)
    if not known:
        tally.end = Verdict.LEFT_TO_LUCK


def _turn_up(tally: Tally) -> bool:
    """Takes the top card, and tells whether it lay face up."""
    seen = tally.face_up > 0
    tally.face_up -= seen
    return seen


def _part_with(tally: Tally, cards: Iterable[Card]) -> None:
    held = list(tally.held)
    for card in cards:
        if card in held or HIDDEN in held:
            held.remove(card if card in held else HIDDEN)
    tally.held = tuple(held)


def _may_be_disputed(table: Table) -> bool:
    """Whether a rival may yet take the latest hoop away."""
    theirs = {card for hand in table.hands[PLAYER + 1 :] for card in hand}
    lying = "went-around" in table.played and (bool(table.chain) or "good-trick" in theirs)
    return not table.turn.concentrated and ("went-around" in theirs or lying)
