"""What a table does beside its picture: sounds, rumble, particles and callouts."""

from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.table.callouts import Callouts
from game.scenes.table.holders import Holders
from game.scenes.table.timeline import Moment
from game.ui.particles import Particles
from game.ui.sound import Cue


class Effects:
    def __init__(self, app: App, holders: Holders, muted: bool = False) -> None:
        self.particles, self.callouts = Particles(app.stage.clock), Callouts(app.stage.clock)
        self._app, self._holders, self._muted = app, holders, muted

    def play(self, cue: Cue) -> None:
        if not self._muted:
            self._app.stage.speaker.play(cue)

    def sound(self, share: float, cue: Cue) -> Moment:
        return share, lambda: self.play(cue)

    def rumble(self, seat: Seat, strength: float) -> None:
        if self._app.settings.rumble and (pad := self._holders.pads.get(seat)):
            self._app.stage.input.pads.rumble(pad, strength)
