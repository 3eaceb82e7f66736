"""Moving the garden's four sides out and in, while it is looked at."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.rules.croquet.compass import OFFSETS, Direction
from game.scenes.app import App, Screen
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.layout import PADDING, Panes
from game.ui.boxes import box_at, cut_bottom, cut_top
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.glyphs import draw_hints
from game.ui.palette import CREAM, MIST, NIGHT, SHADE, SUN
from game.ui.sound import Cue
from game.ui.text import BODY, HERO, TITLE
from game.ui.widgets import Button, Widget
from game.workshop.sizing import resize

_SIDES = (Direction.N, Direction.E, Direction.S, Direction.W)
_BUTTON = 50
_FIRST_REPEAT, _REPEAT = 24, 5


class Resizing(Screen):
    """All that is done here is one step to undo."""

    def __init__(self, app: App, bench: Bench, workshop: Screen) -> None:
        super().__init__(app)
        self._bench, self._workshop = bench, workshop
        self._has_changed = False
        self._held: tuple[Direction, int] | None = None
        self._wait = 0
        self.focus.key = "out-E"

    def build(self) -> Sequence[Widget]:
        layout = Panes.of(self.stage.rect)
        lawn, buttons = layout.lawn, []
        for side in _SIDES:
            east, south = OFFSETS[side]
            x, y = lawn.centerx + east * (lawn.w / 2 - 40), lawn.centery + south * (lawn.h / 2 - 40)
            for by, name, icon in ((-1, "in", "minus"), (1, "out", "plus")):
                place = box_at((x + 30 * by * abs(south), y - 30 * by * abs(east)), _BUTTON)
                buttons.append(Button(f"{name}-{side.name}", place, "", partial(self._hold, side, by), icon, True))
        return [*buttons, Button("done", cut_bottom(layout.side, 52)[0], _("Done"), self.back, "check", primary=True)]

    def handle(self, gesture: Gesture) -> None:
        self._held = self._held if gesture.verb is Verb.POINT else None
        super().handle(gesture)

    def tick(self) -> None:
        self._wait -= 1
        if not (self.stage.input.pressed or self.stage.input.holds(Verb.CONFIRM)):
            self._held = None
        elif self._held and self._wait <= 0:
            self._wait = _REPEAT
            self._move(*self._held)
        self._workshop.tick()

    def work_ahead(self) -> bool:
        return self._workshop.work_ahead()

    def draw(self, canvas: Canvas) -> None:
        self._workshop.draw_covered(canvas)
        layout = Panes.of(self.stage.rect)
        canvas.fill(NIGHT, layout.hints)
        canvas.box(layout.tray.inflate(2 * PADDING, 2 * PADDING), SHADE, 0, alpha=215)
        canvas.fill(SHADE, layout.side.inflate(2 * PADDING, 2 * PADDING))
        heading, rest = cut_top(layout.side, 52, 4)
        size, words = cut_top(rest, 80, 8)
        canvas.text(_("Size"), heading, TITLE, SUN, CENTRE)
        canvas.text("{} × {}".format(*self._bench.draft.size), size, HERO, CREAM, CENTRE)
        advice = _("Plus moves a side out, and minus moves it in. Hold the button to go on.")
        canvas.text(advice, words, BODY, MIST, CENTRE, TOP)
        super().draw(canvas)
        draw_hints(
            canvas, self.stage.input, [(Verb.CONFIRM, _("Choose")), (Verb.BACK, _("Done"))], layout.hints, CENTRE
        )

    def _hold(self, side: Direction, by: int) -> None:
        self._held, self._wait = (side, by), _FIRST_REPEAT
        self._move(side, by)

    def _move(self, side: Direction, by: int) -> None:
        bench = self._bench
        resized = resize(bench.draft, side, by)
        self.stage.speaker.play(Cue.REFUSE if resized == bench.draft else Cue.LEAVES)
        if resized == bench.draft:
            self._held = None
            return
        bench.history.do(resized, joining=self._has_changed)
        bench.go_to(bench.cursor)
        self._has_changed = True
