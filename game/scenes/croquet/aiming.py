"""The decisions that are made on the lawn: placing, shooting, diverting and croqueting."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.i18n import _
from game.rules.croquet.cards import DIVERSION, DIVERSION_STEPS, GREEN, Route, Step, shot_route
from game.rules.croquet.compass import COMPASS, Direction, Field, neighbour
from game.rules.croquet.events import Stop
from game.rules.croquet.moves import Divert, Place, Shoot, TakeCroquet
from game.rules.protocol import Card, Move, Seat
from game.scenes.croquet.board import Board
from game.scenes.croquet.prospects import Prospects
from game.scenes.croquet.routes import draw_arrows, draw_outcome, draw_route
from game.scenes.croquet.targets import field_of
from game.scenes.table.desk import Desk
from game.scenes.table.modes import Crosshair, Mode
from game.ui.canvas import Canvas
from game.ui.gestures import eighth_towards
from game.ui.palette import CREAM, NIGHT, WHITE
from game.wire.croquet.situation import CroquetSituation
from game.words.croquet.help import caveat_of

_Marks = Callable[[Canvas], None]


def situation_at(desk: Desk) -> CroquetSituation:
    situation = desk.client.status.situation
    assert isinstance(situation, CroquetSituation)
    return situation


class Aiming:
    """The modes of one person's decision. Each leads back to `base`."""

    def __init__(self, desk: Desk, board: Board, seat: Seat, base: Callable[[], Mode]) -> None:
        self._desk, self._board, self._seat, self._base = desk, board, seat, base
        self._options = desk.client.ask(seat).moves
        self._situation = situation_at(desk)

    def with_prospects(self, mode: Mode, pointed: Callable[[], Card | None]) -> Mode:
        """Shows where the shot card that is pointed at can end, or with no green card the Little Quiet One."""
        prospects = Prospects(self._board, self._situation.ball, self._directions())
        quiet = any(isinstance(move, Shoot) and move.card is None for move in self._options)

        def show(draw: Callable[[Canvas, Card | None], None], others: _Marks | None, canvas: Canvas) -> None:
            if others:
                others(canvas)
            if (card := pointed()) in GREEN or quiet:
                draw(canvas, None if quiet else card)

        return replace(
            mode,
            paint=partial(show, prospects.draw_ways, mode.paint),
            label=partial(show, prospects.draw_ends, mode.label),
        )

    def placing(self, start: Direction | None = None) -> Mode:
        home = self._board.itineraries[self._seat].home
        sides = [move.side for move in self._options if isinstance(move, Place)]
        aim = self._compass(home, sides, start, lambda side: self._decide(Place(side)))

        def paint(canvas: Canvas) -> None:
            self._mark(canvas, [neighbour(home, side) for side in sides])
            self._board.balls.draw(canvas, self._seat, neighbour(home, aim.current), 0.25)

        return Mode(_("Put your ball down beside your peg."), self._seat, aim=aim, paint=paint)

    def croqueting(self, start: Direction | None = None) -> Mode:
        other = self._board.spot_of(self._situation.struck or 0)
        ways = [move.direction for move in self._options if isinstance(move, TakeCroquet)]
        aim = self._compass(other, ways, start, lambda way: self._decide(TakeCroquet(way)))

        def paint(canvas: Canvas) -> None:
            self._board.balls.draw(canvas, self._seat, neighbour(other, aim.current.opposite), 0.25)

        def label(canvas: Canvas) -> None:
            board, spot = self._board, other
            for _step in range(3):
                spot = neighbour(spot, aim.current)
                canvas.disc(board.at(spot), board.camera.unit * 0.42, NIGHT)
                canvas.icon("arrow", board.at(spot), board.camera.unit * 0.55, WHITE, aim.current * 45)

        prompt = _("Which way will you send their ball? Yours goes behind it.")
        return self._with_a_way_back(Mode(prompt, self._seat, aim=aim, paint=paint, label=label))

    def shooting(self, card: Card | None, start: Direction | None = None) -> Mode:
        if card == DIVERSION:
            return self.diverting(())
        ball = self._board.spot_of(self._situation.ball)
        # The pointer leads the ball, so a backhand is declared the opposite way.
        turned = shot_route(card, Direction.N)[0].direction
        aim = self._compass(ball, self._directions(), start, lambda way: self._decide(Shoot(card, way)), turned)
        prompt = _("Aim, and shoot.") if len(aim.targets) > 1 else _("The direction is set. Shoot!")
        mode = self._with_route(Mode(prompt, self._seat, aim=aim, held=card), lambda: shot_route(card, aim.current))
        prospects = Prospects(self._board, self._situation.ball, aim.targets)

        def label(canvas: Canvas) -> None:
            prospects.draw_ends(canvas, card, but=aim.current)
            self._label_route(canvas, shot_route(card, aim.current))

        return replace(mode, label=label, draft=lambda: [Shoot(card, aim.current)])

    def diverting(self, steps: Route, declared: Direction | None = None) -> Mode:
        if steps and self._board.foresee(self._situation.ball, steps[:-1]).stop is not Stop.REST:
            return self.diverting(steps[:-1], declared)  # A rival's card has put something in the way.
        leg = self._board.foresee(self._situation.ball, steps)
        draft = partial(self._diversion, steps, declared) if self._directions() else None
        undo = self._go(self.diverting, steps[:-1]) if steps else None
        if len(steps) == DIVERSION_STEPS or leg.stop is not Stop.REST:
            moves = self._diversion(steps, declared)
            aim = Crosshair([leg.ball.at], leg.ball.at, self._board.at, lambda _field: self._decide(*moves))
            prompt = _("Shoot this way, or take a step back.")
            mode = Mode(prompt, self._seat, aim=aim, held=DIVERSION, back=undo, draft=draft)
            return self._with_route(mode, lambda: steps)
        ways = self._compass(leg.ball.at, COMPASS, steps[-1].direction if steps else None, self._step_on(steps))
        prompt = _("Choose step {number} of {count}.").format(number=len(steps) + 1, count=DIVERSION_STEPS)
        mode = Mode(prompt, self._seat, aim=ways, held=DIVERSION, back=undo, draft=draft)
        return self._with_route(mode, lambda: (*steps, Step(ways.current)))

    def _step_on(self, steps: Route) -> Callable[[Direction], None]:
        return lambda way: self._desk.enter(self.diverting((*steps, Step(way))))

    def _diversion(self, steps: Route, declared: Direction | None) -> Sequence[Move]:
        """The declared direction only matters to cards that spoil the shot, so the first step serves if it may."""
        moves = [Divert(step.direction) for step in steps]
        if directions := self._directions():
            first = steps[0].direction if steps else directions[0]
            return [Shoot(DIVERSION, self._nearest(directions, first if declared is None else declared)), *moves]
        return moves[len(self._situation.route) :]

    def _directions(self) -> list[Direction]:
        return sorted({move.direction for move in self._options if isinstance(move, Shoot)})

    def _decide(self, *moves: Move) -> None:
        self._desk.decide(self._seat, *moves)

    def _go(self, mode: Callable[[Route], Mode], steps: Route) -> Callable[[], None] | None:
        """Steps that the rules have already taken, as in a record that ends among them, cannot be taken back."""
        if not self._directions() and len(steps) < len(self._situation.route):
            return None
        return lambda: self._desk.enter(mode(steps))

    def _compass(
        self,
        centre: Field,
        ways: Sequence[Direction],
        start: Direction | None,
        choose: Callable[[Direction], object],
        turned: int = 0,
    ) -> Crosshair[Direction]:
        at = self._board.at
        target = self._board.target_of(self._seat)
        goal = centre if target is None else field_of(target)
        towards = COMPASS[eighth_towards(goal[0] - centre[0], goal[1] - centre[1])].turned(turned)
        current = self._nearest(ways, towards if start is None else start)
        return Crosshair(
            ways, current, lambda way: at(neighbour(centre, way.turned(turned))), choose, lambda: at(centre)
        )

    @staticmethod
    def _nearest(ways: Sequence[Direction], wanted: Direction) -> Direction:
        return min(ways, key=lambda way: min((way - wanted) % 8, (wanted - way) % 8))

    def _with_route(self, mode: Mode, route: Callable[[], Route]) -> Mode:
        board, ball = self._board, self._situation.ball
        mode = replace(
            mode,
            paint=lambda canvas: draw_route(canvas, board, board.foresee(ball, route())),
            label=lambda canvas: self._label_route(canvas, route()),
            caveat=None if self._situation.croqueting else lambda: caveat_of(board.foresee(ball, route())),
        )
        return self._with_a_way_back(mode) if mode.back or self._directions() else mode

    def _label_route(self, canvas: Canvas, route: Route) -> None:
        leg = self._board.foresee(self._situation.ball, route)
        draw_arrows(canvas, self._board, leg)
        draw_outcome(canvas, self._board, leg)

    def _with_a_way_back(self, mode: Mode) -> Mode:
        base = self._base()
        return self._desk.with_a_way_back(replace(mode, take=base.take, lit=base.lit, dims=base.dims))

    def _mark(self, canvas: Canvas, fields: Sequence[Field]) -> None:
        for field in fields:
            canvas.disc(self._board.at(field), self._board.camera.unit * 0.36, CREAM, outline=2.5)
