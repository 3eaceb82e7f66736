"""Moves one match on: when drivers move, when a beat runs, and when the table waits for a person."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.host.asking import Asking
from game.host.clover import CLOVER
from game.host.connections import Audience
from game.host.croquet import CROQUET
from game.host.drivers import Driver
from game.host.goals import FirstHome, Goal
from game.host.guides import FreePlay, Guide
from game.host.pace import Pace
from game.host.queues import Queues
from game.host.race import Starter
from game.host.umpire import Umpire
from game.match.match import Match
from game.rules.chance import dice
from game.rules.protocol import PASS, TABLE, Move, Seat, State
from game.wire.messages import TICKS_A_SECOND, Lapsed

UMPIRES: Mapping[str, Umpire[Any]] = {"croquet": CROQUET, "clover": CLOVER}
_WAIT_FROM_ELSEWHERE = 20 * TICKS_A_SECOND


@dataclass
class Terms:
    """How a table is played. A seat with no driver is a person's."""

    drivers: dict[Seat, Driver]
    pace: Pace = field(default_factory=Pace)
    guide: Guide = field(default_factory=FreePlay)
    goal: Goal = field(default_factory=FirstHome)


class Director:
    def __init__(self, match: Match, terms: Terms, audience: Audience, first_ask: int = 0) -> None:
        self.match, self.terms, self.audience = match, terms, audience
        self.umpire = UMPIRES[match.header.game]
        self.queues = Queues(self.umpire)
        self.people = tuple(seat for seat in range(len(match.header.players)) if seat not in terms.drivers)
        self.secret = len(self.people) > 1 and not match.header.open_hands
        self.asking = Asking(first_ask, self.umpire.situation(match.state), len(match.events))
        self.starter: Starter | None = None
        self.passing: dict[Seat, int] = {}
        """The turn for the rest of which each seat has passed."""
        self.lapsed: list[Lapsed] = []
        self._resumed_at = first_ask if match.made else None
        """After an undo or a break, the first round has no time limit: somebody has come back for it."""

    @property
    def ended(self) -> bool:
        return self.terms.goal.reached(self.match)

    def decision_of(self, seat: Seat) -> State | None:
        """The state in which a seat makes the decision that is up, or that this round leads to."""
        state = self.match.ahead()
        if self.umpire.all_at_once(state):
            state = state.copy()
            while state.actor != seat:
                if state.apply(state.moves()[0]):
                    return None
        return state if state.actor == seat and not state.asking else None

    def hold(self, seat: Seat) -> None:
        unlimited = self.terms.pace.beat is None or len(self.people) == 1
        self.asking.hold(seat, None if unlimited else self._patience_with(seat))

    def _patience_with(self, seat: Seat) -> int | None:
        """Ticks. There is no limit for those at the host's own window."""
        holder = self.audience.holder_of(seat)
        return None if holder and holder.local else self.terms.pace.stretched(_WAIT_FROM_ELSEWHERE, seat)

    def tick(self) -> bool:
        """Tells whether anything may have changed."""
        self.audience.tick(len(self.match.events))
        seat = self.match.next_to_decide
        if seat in self.terms.drivers and not self.ended:
            self.terms.drivers[seat].think(self.match)
        if self.starter:
            self.starter.tick({seat: each.lag for each in self.audience for seat in each.seats})
        return self.asking.tick() | self.advance() | bool(self.starter)

    def advance(self) -> bool:
        """Moves on until there is something to show or to wait for. Passes take no time, so they tell nothing."""
        changed = False
        while not self.ended and self.audience.caught_up(len(self.match.events)):
            if not self.asking.begun:
                changed = self.asking.begun = True
                self._begin()
            if self.audience.hurried:
                self.asking.linger = 0
            if self.secret:
                self.lapsed += self.asking.drop_forestalled(self._ahead_at_one_screen)
            if self.asking.open or not (moves := self._next_moves()):
                break
            self._make(moves)
            changed = True
        return changed

    def _ahead_at_one_screen(self, seat: Seat) -> list[Seat]:
        """Those who share a seat's screen, and are asked before it: clockwise, with the one whose turn it is last."""
        screen, turn, seats = self.audience.holder_of(seat), self.match.state.turn, len(self.match.header.players)
        order = sorted(screen.seats if screen else [seat], key=lambda each: (each - turn - 1) % seats)
        return order[: order.index(seat)]

    def _begin(self) -> None:
        asking, state = self.asking, self.match.state
        if state.actor == TABLE:
            self._start_race()
        elif state.asking:
            self._open_round()
        else:
            self._ask_for_decisions()
        for seat in asking.deciders:
            asking.holds.pop(seat, None)

    def _ask_for_decisions(self) -> None:
        asking = self.asking
        for seat in self.people:
            if (decision := self.decision_of(seat)) and (move := self.umpire.foregone(decision)):
                asking.plans[seat] = [move]
        asking.deciders = [seat for seat in self.people if seat not in asking.plans and self.decision_of(seat)]

    def _start_race(self) -> None:
        match, pace = self.match, self.terms.pace
        runners = self.umpire.losing(match.state)
        if pace.race and pace.beat and TABLE not in self.terms.drivers and set(runners) & set(self.people):
            levels = {seat: None if seat in self.people else match.header.levels[seat] or "easy" for seat in runners}
            is_the_first = all(made.seat != TABLE for made in match.made)
            unready = {seat: self._patience_with(seat) for seat in runners if is_the_first and seat in self.people}
            self.starter = Starter(levels, dice(match.header.seed, "race", len(match.events)), unready)

    def _open_round(self) -> None:
        asking, state, pace = self.asking, self.match.state, self.terms.pace
        aimer = state.turn if state.prelude and state.turn in self.people else None
        able = [seat for seat in self.people if seat != aimer and self._may_interrupt(seat)]
        called = [seat for seat in able if self.queues.calls(state, seat) and seat not in asking.shouted]
        if self.secret:
            for seat in called:
                self.hold(seat)
        else:
            asking.waiting = dict.fromkeys(called)
        if aimer is not None:
            asking.deciders = [] if self._somebody_plays_before(asking.waiting) else [aimer]
            return
        timed = len(self.people) > 1 and asking.id != self._resumed_at
        for seat in filter(self._gets_a_beat, able):
            asking.waiting.setdefault(seat, pace.stretched(pace.beat, seat) if timed and pace.beat else None)
        if not self.secret and asking.waiting and self._somebody_plays_before(asking.waiting):
            asking.waiting = {}
        elif not asking.waiting and pace.speed < float("inf") and any(map(self._might_play, able)):
            asking.linger = round(self.umpire.lingers(state) * TICKS_A_SECOND / min(1, pace.speed))

    def _may_interrupt(self, seat: Seat) -> bool:
        state = self.match.state
        return state.may_claim(seat) and seat not in self.asking.answered and self.passing.get(seat) != state.turns

    def _might_play(self, seat: Seat) -> bool:
        """For all that the table may know."""
        return self.secret or bool(self.match.state.claims(seat))

    def _gets_a_beat(self, seat: Seat) -> bool:
        state, stops = self.match.state, self.terms.pace.stops
        resumed = self.asking.id == self._resumed_at
        if self.secret:
            return resumed or self.umpire.at_stake(state)
        if (guided := self.terms.guide.stops_for(self.match, seat)) is not None:
            return guided
        if not state.claims(seat) or self.queues.play(state, seat):
            return False
        return resumed or stops == "always" or (stops == "matters" and self.umpire.bears_on(state, seat))

    def _somebody_plays_before(self, seats: Collection[Seat]) -> bool:
        """Whether a card is coming anyway, so that nobody need aim or ponder in vain."""
        state = self.match.state.copy()
        window = state.window
        while state.actor not in seats:
            if self._move_in_round(state) != PASS:
                return True
            if state.apply(PASS) or not state.asking or state.window != window:
                break
        return False

    def _next_moves(self) -> list[Move]:
        state = self.match.state
        if state.asking:
            move = self._move_in_round(state)
        elif state.actor in self.terms.drivers:
            move = self.terms.drivers[state.actor].move(self.match, state, self.secret or self.audience.shared)
        elif state.actor == TABLE:
            move = self._chance()
        else:
            return [] if state.actor is None else self.asking.plans.pop(state.actor, [])
        return [] if move is None else [move]

    def _move_in_round(self, state: State) -> Move | None:
        seat = state.actor
        if seat in self.terms.drivers:
            return self.terms.drivers[seat].move(self.match, state, True)
        if seat not in self.people:
            return PASS
        move = self.asking.claims.get(seat) or self.queues.play(state, seat)
        return move if move and self.terms.guide.allows(self.match, seat, [move]) else PASS

    def _chance(self) -> Move | None:
        if self.starter is None:
            return self.match.state.chance()
        loser = self.starter.loser
        return self.umpire.losing(self.match.state)[loser] if loser is not None and self.starter.over else None

    def _make(self, moves: list[Move]) -> None:
        match, before, seat = self.match, self.asking, self.match.state.actor
        assert seat is not None
        if seat in self.people and match.state.asking:
            before.claims.pop(seat, None)
            self.queues.spend(match.state, seat, moves[0])
        for move in moves:
            match.make(seat, move)
        situation, news = self.umpire.situation(match.state), match.events[before.events :]
        if situation == before.situation and not news:
            return
        self.asking, self.starter = Asking(before.id + 1, situation, len(match.events)), None
        if not news:
            self.asking.plans = before.plans
            return
        self.audience.expect(sum(map(self.umpire.seconds, news)) / self.terms.pace.speed)
        for late, move in before.claims.items():
            self.lapsed.append(Lapsed(late, move, seat))
            self.queues.try_again(match.state, late, move)
        self.lapsed += [Lapsed(late, plan[0], seat) for late, plan in before.plans.items()]
        self.queues.drop_what_is_past(match.state)
