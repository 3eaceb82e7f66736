"""Bots at play in a garden, for the title to stand in front of."""

import math
import secrets

from msgspec.structs import replace
from pygame import FRect

from game.gardens.catalogue import Entry
from game.match.director import Director, Pace
from game.match.match import Match
from game.match.record import FORMAT, Record
from game.match.thinking import InlineThinker
from game.resources import MAPS
from game.rules.croquet.events import BallPut, Reflected, Rolled, RouteLaid
from game.rules.protocol import TABLE, Event, Finished
from game.scenes.app import App
from game.scenes.croquet.ball_clips import BallClips
from game.scenes.croquet.board import Board
from game.scenes.croquet.edition import CROQUET
from game.scenes.croquet.grounds import garden_for_record
from game.scenes.croquet.routes import draw_route
from game.scenes.table.clips import CONFETTI
from game.scenes.table.holders import Holders
from game.scenes.table.table import Table
from game.scenes.table.timeline import Clip
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.ui.chores import work_a_while

_GARDEN = "lily-pond.tmx"
_BOTS = ("normal",) * 4
_BUTTERFLIES = 3


class Attract:
    def __init__(self, app: App, rect: FRect, record: Record) -> None:
        self._app, self._record = app, record
        self._table = Table(app, CROQUET, self._new_game(), Holders(()))
        self._table.muted = True
        self._board = Board(self._table, rect)
        self._balls = BallClips(self._table, self._board)

    @classmethod
    def open(cls, app: App, rect: FRect) -> "Attract | None":
        """None if the garden's map has been spoilt, which must not keep the game from starting."""
        garden_map = Entry.read(MAPS / _GARDEN).map
        if garden_map is None:
            return None
        garden = garden_for_record(garden_map)
        return cls(app, rect, Record(format=FORMAT, game=CROQUET.game, players=_BOTS, bots=_BOTS, garden=garden))

    def prepare(self, rect: FRect) -> bool:
        """Paints a little more of the garden, and tells whether all of it is ready."""
        self._board.camera.frame(rect, self._app.stage.scale)
        return work_a_while(self._board.prepare)

    def tick(self, rect: FRect) -> None:
        table = self._table
        self._board.camera.frame(rect, self._app.stage.scale)
        if table.clock.calm:
            return
        table.clock.wake()
        table.timeline.tick(1, self._animate)
        if not table.at_rest:
            return
        if table.match.state.finished:
            table.follow(self._new_game())
        elif table.match.state.actor == TABLE:
            table.match.let_pass()
        else:
            table.director.tick()

    def draw(self, canvas: Canvas) -> None:
        table, board = self._table, self._board
        board.camera.frame(board.camera.rect, canvas.scale)
        board.draw_ground(canvas)
        if leg := board.declared_leg():
            draw_route(canvas, board, leg)
        table.timeline.draw_beneath(canvas)
        board.draw_standing_things(canvas)
        table.timeline.draw(canvas)
        table.particles.draw(canvas)
        table.callouts.draw(canvas)
        for index in range(0 if table.clock.calm else _BUTTERFLIES):
            self._draw_butterfly(canvas, table.clock.now + 37 * index)

    def _new_game(self) -> Director:
        record = replace(self._record, seed=secrets.randbits(32))
        return Director(Match(record, lingers=True), InlineThinker(), Pace())

    def _animate(self, event: Event) -> Clip | None:
        match event:
            case Rolled():
                return self._balls.roll(event)
            case BallPut():
                return self._balls.put(event)
            case RouteLaid() | Reflected():
                return Clip(0.7 if isinstance(event, RouteLaid) else 0.2)
            case Finished():
                return Clip(
                    2.5, moments=[(0, lambda: self._table.particles.burst(self._board.camera.rect.center, CONFETTI))]
                )
        return None

    def _draw_butterfly(self, canvas: Canvas, time: float) -> None:
        rect = self._board.camera.rect
        x = rect.centerx + rect.w * 0.42 * math.sin(time * 0.21) + 14 * math.sin(time * 2.3)
        y = rect.centery + rect.h * 0.42 * math.sin(time * 0.13 + 1) + 10 * math.sin(time * 3.1)
        canvas.picture(f"cast/butterfly-{int(time * 9) % 2}", box_at((x, y), 24))
