"""Bots at play in a garden, for the title to stand in front of."""

import math

from msgspec.structs import replace
from pygame import FRect

from game.art.croquet.grounds import garden_for_record
from game.gardens.catalogue import Entry
from game.host.director import Terms
from game.host.drivers import bots_of
from game.host.host import Host
from game.match.match import Match
from game.match.record import FORMAT, Record, new_seed
from game.match.thinking import InlineThinker
from game.resources import MAPS
from game.rules.croquet.events import BallPut, Reflected, Rolled, RouteLaid
from game.rules.protocol import Event, Finished
from game.scenes.app import App
from game.scenes.croquet.ball_clips import BallClips
from game.scenes.croquet.board import Board
from game.scenes.croquet.edition import CROQUET
from game.scenes.croquet.routes import draw_arrows, draw_route
from game.scenes.table.display import Display
from game.scenes.table.effects import Effects
from game.scenes.table.holders import Holders
from game.scenes.table.timeline import Clip
from game.scenes.table.weather import CONFETTI
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.wire.client import Client

GARDEN = MAPS / "lily-pond.tmx"
_BOTS = ("normal",) * 4
_BUTTERFLIES = 3


class Attract:
    def __init__(self, app: App, rect: FRect, record: Record) -> None:
        self._app, self._record = app, record
        match = self._new_match()
        self._host = Host(match, Terms(bots_of(match, InlineThinker())))
        self._client = client = Client(self._host.connect_window())
        self._display = Display(app.stage, CROQUET, client.welcome, client.events)
        self._effects = Effects(app, Holders(()), muted=True)
        self._board = Board(self._display, rect, record.garden)
        self._board.camera.lens.steady = True
        self._balls = BallClips(self._display, self._effects, self._board)

    @classmethod
    def open(cls, app: App, rect: FRect, entry: Entry) -> "Attract | None":
        """None if the garden's map has been spoilt, which must not keep the game from starting."""
        garden_map = entry.map
        if garden_map is None:
            return None
        garden = garden_for_record(garden_map)
        return cls(app, rect, Record(format=FORMAT, game=CROQUET.game, players=_BOTS, bots=_BOTS, garden=garden))

    def prepare(self, rect: FRect) -> bool:
        """Paints a little more of the garden, and tells whether all of it is ready."""
        self._board.camera.frame(rect, self._app.stage.scale)
        return self._board.prepare()

    def tick(self, rect: FRect) -> None:
        display = self._display
        self._board.camera.frame(rect, self._app.stage.scale)
        if display.clock.calm:
            return
        display.clock.wake()
        display.timeline.tick(1, self._animate)
        self._host.tick()
        self._client.poll()
        if display.at_rest and self._client.status.ended:
            self._host.lay_anew(self._new_match())
            self._client.poll()
            display.follow(self._client.welcome, self._client.events)
        elif display.at_rest:
            self._client.catch_up()

    def draw(self, canvas: Canvas) -> None:
        display, board = self._display, self._board
        board.camera.frame(board.camera.rect, canvas.scale)
        board.draw_ground(canvas)
        if leg := board.declared_leg():
            draw_route(canvas, board, leg)
        display.timeline.draw_beneath(canvas)
        board.draw_standing_things(canvas)
        if leg:
            draw_arrows(canvas, board, leg)
        display.timeline.draw(canvas)
        self._effects.particles.draw(canvas)
        self._effects.callouts.draw(canvas)
        for index in range(0 if display.clock.calm else _BUTTERFLIES):
            self._draw_butterfly(canvas, display.clock.now + 37 * index)

    def _new_match(self) -> Match:
        return Match(replace(self._record, seed=new_seed()), lingers=True)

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
                    2.5, moments=[(0, lambda: self._effects.particles.burst(self._board.camera.rect.center, CONFETTI))]
                )
        return None

    def _draw_butterfly(self, canvas: Canvas, time: float) -> None:
        rect = self._board.camera.rect
        x = rect.centerx + rect.w * 0.42 * math.sin(time * 0.21) + 14 * math.sin(time * 2.3)
        y = rect.centery + rect.h * 0.42 * math.sin(time * 0.13 + 1) + 10 * math.sin(time * 3.1)
        canvas.picture(f"cast/butterfly-{int(time * 9) % 2}", box_at((x, y), 24))
