"""A window that a command has opened, played in real time by somebody who knows only what its link tells."""

import pygame

from game.rules.protocol import Move, Seat
from game.scenes.app import App
from game.scenes.table.race import RaceSheet
from game.scenes.table.scene import TableScene
from game.wire.messages import Hint
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import Rig

_FRAME_RATE = 30
_SECONDS_FOR_AN_ANSWER = 3


class LiveRig(Rig):
    def __init__(self, app: App) -> None:
        self.app, self.stage, self.frame_rate = app, app.stage, _FRAME_RATE
        self.after_frame = lambda _drawn: None
        self._clock = pygame.Clock()

    def frame(self) -> None:
        self.after_frame(self.app.frame(self._clock.tick(self.frame_rate) / 1000))


class _OvertakenError(Exception):
    """The table has moved on, or the line was cut, while a move was being made."""


class HintedPerson(People):
    """Asks the host for a hint, and makes that move with the mouse. They play no card out of turn."""

    def __init__(self, rig: Rig) -> None:
        super().__init__(rig, Mouse(rig))

    def act(self) -> None:
        rig, table = self._rig, self._rig.top
        if not isinstance(table, TableScene) or (seat := table.desk.mode.seat) is None or not table.desk.decides(seat):
            self._let_pass()
            return
        if table.desk.mode.curtain:
            self.gadget(seat).press("look")
            return
        moment = self._moment(table, seat)

        def look_up(_drawn: bool) -> None:
            if self._moment(table, seat) != moment:
                raise _OvertakenError

        rig.after_frame = look_up
        try:
            self.make(seat, self.choice(seat))
            rig.wait(_SECONDS_FOR_AN_ANSWER)
        except _OvertakenError:
            pass
        finally:
            rig.after_frame = lambda _drawn: None

    def choice(self, seat: Seat) -> list[Move]:
        """The scene is not told of the hint, or it would do the aiming."""
        table, hints = self._rig.table, list[Hint]()
        hear = table.hear
        table.hear = lambda notice: hints.append(notice) if isinstance(notice, Hint) else hear(notice)  # type: ignore[method-assign]
        try:
            while not hints:
                table.client.ask_hint(seat)
                for _frame in range(_SECONDS_FOR_AN_ANSWER * _FRAME_RATE):
                    if not hints:
                        self._rig.frame()
        finally:
            del table.hear
        return list(hints[0].moves)

    def _moment(self, table: TableScene, seat: Seat) -> object:
        return self._rig.top, id(table.client.welcome), table.client.ask(seat).id, table.desk.decides(seat)

    def _let_pass(self) -> None:
        top = self._rig.top
        if isinstance(top, RaceSheet) and (top.called or top.unready):
            self._race(top)
        elif isinstance(top, TableScene) and (beat := top.client.status.beat) and top.display.at_rest:
            waiting = [seat for seat in top.display.seating.mine if seat in beat.waiting]
            if waiting and (offers := top.desk.mode.offers):
                self.gadget(waiting[0]).press(offers[0].key)
                self._rig.wait(0.2)
