"""The replay viewer: play, pause, step, scrub, see all hands, and take over."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.host.director import Terms
from game.host.host import Host
from game.host.script import Script, scripted
from game.i18n import _
from game.match.match import Match
from game.rules.protocol import PASS, Seat
from game.scenes.app import App
from game.scenes.dialogs.sheet import Answer, Dialog, Offer
from game.scenes.play.playing import PlayScene, parting_warning, try_again
from game.scenes.registry import EDITIONS
from game.scenes.review.sheet import ReviewSheet, review_offer
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Mode
from game.scenes.table.scene import TableScene
from game.ui.canvas import Canvas
from game.ui.clock import clamp
from game.ui.gestures import STEPS, Gesture, Verb
from game.ui.palette import CREAM, NIGHT, SUN
from game.ui.widgets import Widget

_SCRUB_STEPS = 20


@dataclass
class Scrubber(Widget):
    share: float
    seek: Callable[[float], None]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        track = self.rect.inflate(-20, 8 - self.rect.h)
        canvas.box(track, NIGHT, 4)
        canvas.box(FRect(track.x, track.y, track.w * self.share, track.h), SUN, 4)
        canvas.disc((track.x + track.w * self.share, track.centery), 9, CREAM)

    def press(self, gesture: Gesture) -> None:
        if gesture.verb is not Verb.CONFIRM:
            self.seek(clamp((gesture.at[0] - self.rect.x - 10) / (self.rect.w - 20)))

    @property
    def adjustable(self) -> bool:
        return True

    def adjust(self, step: int) -> None:
        self.seek(clamp(self.share + step / _SCRUB_STEPS))


class ViewerScene(TableScene):
    host: Host

    def __init__(self, app: App, whole: Match) -> None:
        self._whole = whole
        self._stops = [0, *(count for count, made in enumerate(whole.made, 1) if made.move != PASS)]
        self.playing = True
        self.host = Host(*self._table_at(0))
        self._wanted: int | None = None
        link = app.wire(self.host.connect_window())
        super().__init__(app, EDITIONS[whole.header.game], link, Holders(()), whole.header.garden)
        self.settle()
        self.focus.key = "play"

    @property
    def step(self) -> int:
        """How many moves have been shown, passes apart."""
        return sum(stop <= self.script.position for stop in self._stops) - 1

    def progress(self) -> int:
        return self.step

    def tools(self) -> Sequence[Offer]:
        review = [review_offer(self._review)] if self._whole.state.finished else []
        return [*review, Offer("take-over", _("Take over"), self._offer_seats), Offer("leave", _("Leave"), self.pause)]

    def hints(self) -> list[tuple[Verb, str]]:
        return [(Verb.PREVIOUS, _("Back")), (Verb.NEXT, _("Forward")), (Verb.FAST, _("Hurry")), (Verb.BACK, _("Leave"))]

    def build(self) -> Sequence[Widget]:
        prompt = self.display.layout.prompt
        bar = FRect(prompt.x + 56, prompt.bottom - 24, prompt.w - 66, 20)
        widgets = [*super().build(), Scrubber("scrub", bar, self.step / max(1, len(self._stops) - 1), self._scrub)]
        for widget in widgets:
            widget.focusable = True
        return widgets

    def choose_mode(self, curtain: Seat | None) -> Mode:
        offers = [
            Offer("step-back", "", partial(self._step, -1), icon="step-back"),
            Offer("play", "", self._toggle, icon="pause" if self.playing else "play"),
            Offer("step-on", "", partial(self._step, 1), icon="step-on"),
        ]
        prompt = _("Move {number} of {count}").format(number=self.step, count=len(self._stops) - 1)
        return Mode(prompt + "\n", offers=offers, focus="play")

    def handle(self, gesture: Gesture) -> None:
        scrubber = self.focus.current
        if gesture.verb in STEPS:
            self._step(STEPS[gesture.verb])
        elif gesture.verb is Verb.BACK:
            self.pause()
        elif gesture.verb is Verb.POINT and self.stage.input.pressed and isinstance(scrubber, Scrubber):
            scrubber.press(gesture)
        else:
            super().handle(gesture)

    def tick(self) -> None:
        if self._wanted is not None:
            (match, self.host.terms), self._wanted = self._table_at(self._stops[self._wanted]), None
            self.host.lay_anew(match)
        super().tick()

    def rested(self) -> None:
        if self.playing and self.client.status.ended:
            self._set_playing(False)

    def _table_at(self, count: int) -> tuple[Match, Terms]:
        match = Match.after(self._whole.header, self._whole.made[:count])
        self.script = Script(match, [made.text for made in self._whole.made])
        self.script.limit = len(self._whole.made) if self.playing else count
        return match, scripted(self.script, len(match.header.players))

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self.script.limit = len(self._whole.made) if playing else self.script.position
        self.desk.reconsider()

    def _toggle(self) -> None:
        if self.client.status.ended:
            self._wanted = 0
        self._set_playing(not self.playing)

    def _step(self, step: int) -> None:
        self._set_playing(False)
        wanted = int(clamp((self.step if self._wanted is None else self._wanted) + step, 0, len(self._stops) - 1))
        if step > 0 and self.display.at_rest and self._wanted is None:
            self.script.limit = self._stops[wanted]
        else:
            self._wanted = wanted

    def _scrub(self, share: float) -> None:
        """The jump is made at the next tick, once however far the mouse has been dragged."""
        self._wanted = round(share * (len(self._stops) - 1))

    def _review(self) -> None:
        play, warning = partial(try_again, self.app), parting_warning(self.app)
        self.stage.push(ReviewSheet(self.app, self._whole.record, play, warning=warning))

    def _offer_seats(self) -> None:
        match = self.host.match
        seats = [seat for seat in range(len(self.display.names)) if seat not in match.state.finished]
        if match.over:
            self.desk.say(_("The game is over. Go back a little to take over."))
            return
        answers = [Answer(f"seat-{seat}", self.display.names[seat], partial(self._take_over, seat)) for seat in seats]
        question = _("Play on from here, as a new match. Which seat is yours?")
        text = f"{parting_warning(self.app)} {question}".strip()
        self.stage.push(Dialog(self.app, _("Take over"), text, [*answers, Answer("no", _("Cancel"))]))

    def _take_over(self, seat: Seat) -> None:
        """Taking a bot's seat leaves all the others to bots. Taking a person's keeps the table as it was."""
        match, levels = self.host.match, self.host.match.header.levels
        taken = Match.after(replace(match.header, undone=True), match.made)
        if levels[seat]:
            for other, level in enumerate(levels):
                taken.hand_over(other, None if other == seat else level or "normal")
        self.app.reception.close()
        self.stage.unwind(1, PlayScene(self.app, taken))
