"""Whether a puzzle is solved, by whatever moves. What is done by a card that lay face down does not count."""

from collections.abc import Iterable
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.puzzles.goals import PLAYER, Feat, PuzzleGoal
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


class Reckoning(Struct, gc=False):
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
    def __init__(self, goal: PuzzleGoal, water: frozenset[Field]) -> None:
        self._goal, self._water = goal, water
        self._bounces = _BOUNCES.get(goal.feat, ())

    def begin(self, table: Table) -> Reckoning:
        progress = table.ball(PLAYER).progress
        wanted = {Feat.HOOPS: progress + self._goal.count, Feat.WIN: len(table.itineraries[PLAYER].targets)}
        return Reckoning(progress, wanted.get(self._goal.feat), tuple(sorted(table.hands[PLAYER])), table.face_up_draw)

    def after(self, reckoning: Reckoning, news: Iterable[Event]) -> Reckoning:
        reckoning = replace(reckoning)
        for event in news:
            if reckoning.end:
                if isinstance(event, events.HoopRuled) and event.seat == PLAYER:
                    reckoning.progress = min(reckoning.progress, event.ball.progress)
            elif isinstance(event, _ABOUT_CARDS):
                _note_cards(reckoning, event)
            else:
                self._note(reckoning, event)
        return reckoning

    def verdict(self, reckoning: Reckoning, table: Table) -> Verdict:
        met = reckoning.banished or (reckoning.wanted is not None and reckoning.progress >= reckoning.wanted)
        if not met:
            return reckoning.end or (Verdict.FAILED if table.asks is Asks.OVER else Verdict.OPEN)
        if table.window is not Window.AFTER or reckoning.banished:
            return Verdict.SOLVED
        if _may_be_disputed(table):
            return reckoning.end or Verdict.OPEN
        return Verdict.OPEN if table.stroke.lifted else Verdict.SOLVED

    def _note(self, reckoning: Reckoning, event: Event) -> None:
        match event:
            case events.Rolled():
                self._note_leg(reckoning, event)
            case events.RouteLaid(seat):
                reckoning.bounced, reckoning.croqueting = False, seat != PLAYER
            case events.HoopRuled(seat, ball) if seat == PLAYER:
                reckoning.progress = ball.progress
            case events.BeerFetched():
                reckoning.raced = True
            case TurnBegan(seat) | TurnSkipped(seat) if seat != PLAYER or reckoning.raced:
                reckoning.end = Verdict.LEFT_TO_LUCK if seat == PLAYER else Verdict.FAILED

    def _note_leg(self, reckoning: Reckoning, leg: events.Rolled) -> None:
        feat = self._goal.feat
        if leg.seat == PLAYER:
            reckoning.progress = leg.ball.progress
            if reckoning.bounced and leg.hoops:
                reckoning.wanted = reckoning.progress - leg.made_peg - len(leg.hoops) + 1
            reckoning.bounced |= leg.stop in self._bounces
        elif reckoning.croqueting and leg.ball.hedge:
            reckoning.banished |= (
                leg.path[-1] in self._water if feat is Feat.INTO_THE_POND else feat is Feat.OFF_THE_COURSE
            )


def _note_cards(reckoning: Reckoning, event: Event) -> None:
    known = True
    match event:
        case Drew(seat, cards):
            seen = [card if _turn_up(reckoning) else HIDDEN for card in cards]
            known = seat == PLAYER or HIDDEN not in seen
            if seat == PLAYER:
                reckoning.held = tuple(sorted((*reckoning.held, *seen)))
        case events.ShotDeclared(_, None):
            # A Little Quiet One is only legal if none of the cards drawn face down is green.
            known = HIDDEN not in reckoning.held
        case events.ShotDeclared(seat, str(card)) | events.CardPlayed(seat, card) if seat == PLAYER:
            known = card in reckoning.held
            _part_with(reckoning, [card])
        case events.Discarded(seat, cards) if seat == PLAYER:
            _part_with(reckoning, cards)
        case events.CardTaken(seat, card) if seat == PLAYER:
            reckoning.held = tuple(sorted((*reckoning.held, card)))
        case events.Reflected():
            known = _turn_up(reckoning)
    if not known:
        reckoning.end = Verdict.LEFT_TO_LUCK


def _turn_up(reckoning: Reckoning) -> bool:
    """Takes the top card, and tells whether it lay face up."""
    seen = reckoning.face_up > 0
    reckoning.face_up -= seen
    return seen


def _part_with(reckoning: Reckoning, cards: Iterable[Card]) -> None:
    held = list(reckoning.held)
    for card in cards:
        if card in held or HIDDEN in held:
            held.remove(card if card in held else HIDDEN)
    reckoning.held = tuple(held)


def _may_be_disputed(table: Table) -> bool:
    """Whether a rival may yet take the latest hoop away."""
    theirs = {card for hand in table.hands[PLAYER + 1 :] for card in hand}
    lying = "went-around" in table.played and (bool(table.chain) or "good-trick" in theirs)
    return not table.turn.concentrated and ("went-around" in theirs or lying)
