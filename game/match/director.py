"""Paces a match for the people at the screen: when bots move, when a beat runs, and when the game waits."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from game.match.match import Match
from game.match.thinking import Thinker, question_for
from game.rules.protocol import NOBODY, PASS, TABLE, Move, Pause, Seat


@dataclass(frozen=True)
class Pace:
    beat: int | None = 60
    """Ticks, or None to wait for everybody."""
    stops: Literal["never", "matters", "always"] = "matters"


@dataclass
class Beat:
    """The time that people get for one round of asking. Their claims are gathered, and submitted when it ends."""

    moment: tuple[int, str | None]
    waiting: set[Seat]
    length: int | None
    aimer: Seat | None = None
    """The person whose aiming this beat is."""
    elapsed: int = 0
    claims: dict[Seat, Move] = field(default_factory=dict)

    @property
    def running(self) -> bool:
        if self.aimer is not None:
            return True
        return bool(self.waiting) and (self.length is None or self.elapsed < self.length)

    @property
    def timed(self) -> bool:
        return self.aimer is None and self.length is not None


class Director:
    def __init__(self, match: Match, thinker: Thinker, pace: Pace, hold_first_beat: bool = False) -> None:
        """After an undo or a break the first beat is held: it is the decision that somebody has come back for."""
        self.match = match
        self.pace = pace
        self.levels = match.header.bots or (None, *["normal"] * (len(match.header.players) - 1))
        self.people = tuple(seat for seat, level in enumerate(self.levels) if level is None)
        self.secret = len(self.people) > 1 and not match.header.open_hands
        self.beat: Beat | None = None
        self.lapsed: list[tuple[Seat, Move]] = []
        """Claims that came too late, because a seat before them played first."""
        self._thinker = thinker
        self._asked: tuple[int, int] | None = None
        self._plan: list[Move] = []
        self._planned_at = 0
        self._held = self._moment() if hold_first_beat else None

    @property
    def decider(self) -> Seat | None:
        """The person whose own decision is up."""
        state = self.match.state
        if state.asking:
            return self.beat.aimer if self.beat else None
        return state.actor if state.actor in self.people and not self._plan else None

    @property
    def in_beat(self) -> bool:
        return self.beat is not None and self.beat.running

    @property
    def awaits_chance(self) -> bool:
        """Whether the screen is to settle a decision of the table's, by a race or by lot."""
        return self.match.state.actor == TABLE

    @property
    def halted(self) -> bool:
        """Whether it waits to be told to go on, as a script may."""
        return False

    def options(self) -> Sequence[Move]:
        """The moves of the decision that is up, or that this round leads to."""
        return self.match.ahead().moves()

    def claims(self, seat: Seat) -> Sequence[Move]:
        return self.match.state.claims(seat) if self.in_beat else ()

    def decide(self, *moves: Move) -> None:
        """The decider's moves. They wait for the round of asking, and lapse if somebody plays in it."""
        self._plan, self._planned_at = list(moves), len(self.match.events)
        if self.beat:
            self.beat.aimer = None
            self.beat.waiting.clear()

    def claim(self, seat: Seat, move: Move) -> None:
        assert self.beat is not None
        self.beat.claims[seat] = move
        self.beat.aimer = None
        self.beat.waiting.discard(seat)

    def claim_unseen(self, seat: Seat, move: Move) -> None:
        """For a queued card. Among secret hands the beat runs on for its owner, or it would give them away."""
        self.claim(seat, move)
        if self.secret and self.beat:
            self.beat.waiting.add(seat)

    def confirm(self, seat: Seat) -> None:
        if self.beat and self.beat.aimer is None:
            self.beat.waiting.discard(seat)

    def hold(self) -> None:
        if self.beat:
            self.beat.length = None

    def think_ahead(self) -> None:
        """Lets a bot start on its next decision while the screen is still catching up."""
        seat = self.match.next_to_decide
        if seat is None or seat < 0 or not (level := self.levels[seat]):
            return
        decision = (len(self.match.events), sum(not made.in_round for made in self.match.made))
        if self._asked != decision:
            self._asked = decision
            self._thinker.ask(question_for(self.match, level, self.match.ahead()))

    def tick(self, ticks: int = 1) -> None:
        """Moves on until there is something to show or to wait for. Passes take no time, so they tell nothing."""
        if self.beat and self.beat.timed:
            self.beat.elapsed += ticks
        shown = len(self.match.events)
        while len(self.match.events) == shown and (move := self._next_move()) is not None:
            self._submit(move)
            self._drop_what_has_lapsed()

    def _submit(self, move: Move) -> None:
        self.match.submit(move)

    def _next_move(self) -> Move | None:
        state = self.match.state
        if state.actor is None or state.actor == TABLE:
            return None
        if state.asking:
            return self._move_in_round(state.actor)
        if state.actor not in self.people:
            return self._bot_decision()
        while len(self._plan) > 1:
            self._submit(self._plan.pop(0))
        return self._plan.pop() if self._plan else None

    def _move_in_round(self, actor: Seat) -> Move | None:
        self.beat = self.beat or self._open_beat(actor)
        if self.in_beat:
            return None
        if actor in self.people:
            return self.beat.claims.pop(actor, PASS) if self.beat else PASS
        return PASS if actor == NOBODY else self._bot_reaction(actor)

    def _open_beat(self, actor: Seat) -> Beat | None:
        state = self.match.state
        if self.secret:
            waiting = {seat for seat in self.people if state.may_claim(seat)}
            length = self.pace.beat and 2 * self.pace.beat
        elif actor in self.people:
            waiting = {seat for seat in self.people if self._pause(seat) is not Pause.NONE}
            length = None if any(self._pause(seat) is Pause.STOP for seat in waiting) else self.pace.beat
        else:
            return None
        return Beat(self._moment(), waiting, None if self._moment() == self._held else length, self._aimer())

    def _aimer(self) -> Seat | None:
        state = self.match.state
        return state.turn if state.prelude and state.turn in self.people else None

    def _pause(self, seat: Seat) -> Pause:
        pause = self.match.state.pause(seat)
        if pause is Pause.NONE or self.pace.stops == "matters":
            return pause
        return Pause.STOP if self.pace.stops == "always" else Pause.BEAT

    def _drop_what_has_lapsed(self) -> None:
        if self.beat and (not self.match.state.asking or self.beat.moment != self._moment()):
            self.lapsed += self.beat.claims.items()
            self.beat = None
        if len(self.match.events) != self._planned_at:
            self._plan.clear()

    def _moment(self) -> tuple[int, str | None]:
        return len(self.match.events), self.match.state.window

    def _bot_reaction(self, seat: Seat) -> Move | None:
        return question_for(self.match, self.levels[seat] or "normal").answer().move

    def _bot_decision(self) -> Move | None:
        self.think_ahead()
        choice = self._thinker.poll()
        return choice.move if choice else None
