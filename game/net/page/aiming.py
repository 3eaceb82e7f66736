"""The decisions that a phone makes on its lawn: placing, shooting, diverting and croqueting."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.i18n import _
from game.net.page.lawn import Course, marks_of
from game.net.page.model import LawnMark, Option
from game.net.page.options import PageOptions
from game.net.page.place import PhonePlace
from game.rules.croquet import moves
from game.rules.croquet.cards import DIVERSION, DIVERSION_STEPS, Route, Step, shot_route
from game.rules.croquet.compass import COMPASS, Direction, Field, neighbour
from game.rules.croquet.events import Rolled, Stop
from game.rules.protocol import Card, Move
from game.wire.croquet.prospects import end_of
from game.wire.croquet.shown import CroquetShown
from game.wire.croquet.situation import CroquetSituation
from game.words.croquet.aims import bearing, outcome_of
from game.words.croquet.cards import point


class _Way(NamedTuple):
    marks: tuple[LawnMark, ...]
    end: Field
    note: str = ""
    scores: bool = False


class PageAiming:
    """Each method adds its choices, and returns the prompt."""

    def __init__(
        self, place: PhonePlace[CroquetShown], course: Course, situation: CroquetSituation, options: PageOptions
    ) -> None:
        self._place, self._course, self._situation, self._options = place, course, situation, options
        self._moves = place.ask.moves

    def placing(self) -> str:
        home = self._course.itineraries[self._place.seat].home
        spots = {move.side: neighbour(home, move.side) for move in self._moves if isinstance(move, moves.Place)}
        side = self._compass({side: _Way((LawnMark(spot, "ball"),), spot) for side, spot in spots.items()})
        self._confirm(_("Put it here"), moves.Place(side))
        return _("Put your ball down beside your peg.")

    def croqueting(self) -> str:
        struck = self._situation.struck or 0
        other, name = self._course.spot_of(struck), self._place.names[struck]
        ways = [move.direction for move in self._moves if isinstance(move, moves.TakeCroquet)]
        if ways:
            self._confirm(_("Croquet!"), moves.TakeCroquet(self._compass({way: _sent(other, way) for way in ways})))
        self._options.offer("decline", _("Leave it"), partial(self._place.decide, moves.Decline()), primary=not ways)
        if ways:
            return _("You hit {name}’s ball. Spend a card on sending it away?").format(name=name)
        return _("You hit {name}’s ball, but there is no room to croquet it.").format(name=name)

    def shooting(self, card: Card | None) -> str:
        if card == DIVERSION:
            return self.diverting(())
        # The thumb leads the ball, so a backhand is declared the opposite way.
        turned = shot_route(card, Direction.N)[0].direction
        ways = {way: self._way(shot_route(card, way)) for way in self._directions()}
        self._confirm(_("Shoot"), moves.Shoot(card, self._compass(ways, turned)))
        return _("Aim, and shoot.") if len(ways) > 1 else _("The direction is set. Shoot!")

    def diverting(self, taken: Route) -> str:
        """`taken` are steps that the rules have already made."""
        intent = self._place.intent
        steps = (*taken, *(Step(COMPASS[way]) for way in intent.steps))
        if len(steps) == DIVERSION_STEPS or self._foresee(steps).stop is not Stop.REST:
            way = self._way(steps)
            shoot = Option("confirm", _("Shoot"), way.note, "mallet", primary=True, final=True, marks=way.marks)
            self._options.add("offers", shoot, partial(self._divert, steps, len(taken)))
            prompt = _("Shoot this way, or take a step back.")
        else:
            ways = {way: self._way((*steps, Step(way))) for way in COMPASS}
            self._rose(ways, None, 0, self._step_on)
            prompt = _("Choose step {number} of {count}.").format(number=len(steps) + 1, count=DIVERSION_STEPS)
        if intent.steps:
            back = Option("step-back", _("Step back"), icon="step-back", marks=self._way(steps).marks)
            self._options.add("offers", back, self._step_back)
        return prompt

    def _step_on(self, way: int) -> None:
        self._place.intent.steps += (way,)

    def _step_back(self) -> None:
        self._place.intent.steps = self._place.intent.steps[:-1]

    def _divert(self, steps: Route, taken: int) -> None:
        """The declared direction only matters to cards that spoil the shot, so the first step serves if it may."""
        first, diversion = steps[0].direction, [moves.Divert(step.direction) for step in steps[taken:]]
        ways = sorted(self._directions(), key=lambda way: min((way - first) % 8, (first - way) % 8))
        self._place.decide(*(moves.Shoot(DIVERSION, way) for way in ways[:1]), *diversion)

    def _directions(self) -> list[Direction]:
        return sorted({move.direction for move in self._moves if isinstance(move, moves.Shoot)})

    def _foresee(self, route: Route) -> Rolled:
        return self._course.foresee(self._situation.ball, route)

    def _way(self, route: Route) -> _Way:
        leg = self._foresee(route)
        return _Way(marks_of(leg), end_of(leg), outcome_of(leg), bool(leg.hoops) or leg.made_peg)

    def _compass(self, ways: Mapping[Direction, _Way], turned: int = 0) -> Direction:
        """Until another is chosen, the way that ends nearest to the target."""
        target, aim = self._course.target_of(self._place.seat), self._place.intent.aim
        nearest = min(ways, key=lambda way: math.dist(ways[way].end, target or ways[way].end))
        chosen = next((way for way in ways if way == aim), nearest)
        self._rose(ways, chosen, turned, self._place.aim_at)
        return chosen

    def _rose(
        self, ways: Mapping[Direction, _Way], chosen: Direction | None, turned: int, tap: Callable[[int], None]
    ) -> None:
        target = self._course.target_of(self._situation.ball)
        for direction, way in ways.items():
            seen = direction.turned(turned)
            choice = Option(
                f"aim-{seen.name}", point(seen), way.note, chosen=direction == chosen, scores=way.scores, compass=seen
            )
            spoken = _("Then the target lies {bearing}.").format(bearing=bearing(way.end, target)) if target else ""
            self._options.add("aims", replace(choice, marks=way.marks, spoken=spoken), partial(tap, direction))

    def _confirm(self, label: str, move: Move) -> None:
        self._options.offer("confirm", label, partial(self._place.decide, move), "mallet", primary=True)


def _sent(ball: Field, way: Direction) -> _Way:
    ahead = [neighbour(ball, way)]
    ahead += [neighbour(ahead[0], way), neighbour(neighbour(ahead[0], way), way)]
    marks = LawnMark(neighbour(ball, way.opposite), "ball"), *(LawnMark(field, "ground", way) for field in ahead)
    return _Way(marks, neighbour(ball, way.opposite))
