"""A panel over the scene beneath, with a title and a way out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.i18n import _
from game.scenes.app import App, Screen
from game.ui.boxes import box_at, columns, cut_bottom
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.gestures import Verb
from game.ui.glyphs import draw_hints
from game.ui.palette import MIST, SUN
from game.ui.text import BODY, LABEL, TITLE, Style
from game.ui.widgets import Button, Widget, draw_panel

FULL = (1200.0, 680.0)
_MARGIN = 28


class Sheet(Screen):
    overlay = True
    size = FULL

    @property
    def panel(self) -> FRect:
        return box_at(self.stage.rect.center, *self.size)

    @property
    def body(self) -> FRect:
        panel = self.panel
        return FRect(panel.x + _MARGIN, panel.y + 80, panel.w - 2 * _MARGIN, panel.h - 80 - 46)

    def title(self) -> str:
        raise NotImplementedError

    def widgets(self) -> Sequence[Widget]:
        return ()

    def hints(self) -> list[tuple[Verb, str]]:
        return [(Verb.CONFIRM, _("Choose")), (Verb.BACK, _("Back"))]

    def draw_body(self, canvas: Canvas) -> None:
        pass

    def draw_nothing_yet(self, canvas: Canvas, words: str, room: FRect | None = None) -> None:
        room = room or self.body
        x, y = room.center
        canvas.picture("cards/no-go", box_at((x, y - 10), 280, 210))
        canvas.text(words, box_at((x, y + 140), room.w - 120, 60), BODY, MIST, CENTRE)

    def build(self) -> Sequence[Widget]:
        widgets = self.widgets()
        corner = FRect(self.panel.right - _MARGIN - 44, self.panel.y + 20, 44, 44)
        return [*widgets, Button("close", corner, "", self.back, icon="close", focusable=not widgets)]

    def draw(self, canvas: Canvas) -> None:
        panel, body = self.panel, self.body
        draw_panel(canvas, panel)
        canvas.text(self.title(), FRect(body.x, panel.y + 16, body.w - 60, 52), TITLE, SUN)
        self.draw_body(canvas)
        super().draw(canvas)
        draw_hints(canvas, self.stage.input, self.hints(), FRect(body.x, panel.bottom - 38, body.w, 28), RIGHT)


class Offer(NamedTuple):
    """A button, before it has a place."""

    key: str
    label: str
    act: Callable[[], object]
    primary: bool = False
    icon: str | None = None

    def at(self, place: FRect, style: Style = LABEL) -> Button:
        return Button(self.key, place, self.label, self.act, self.icon, self.primary, style)


def button_row(offers: Sequence[Offer], strip: FRect, gap: float = 14, style: Style = LABEL) -> list[Button]:
    return [offer.at(place, style) for offer, place in zip(offers, columns(strip, len(offers), gap), strict=True)]


def led_by_the_first(offers: Sequence[Offer]) -> list[Offer]:
    return [offer._replace(primary=offer is offers[0]) for offer in offers]


class Answer(NamedTuple):
    key: str
    label: str
    act: Callable[[], object] = lambda: None


class Dialog(Sheet):
    """A question. It closes before the answer is acted on; going back gives the last answer."""

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self._title, self.text, self._answers = title, text, answers
        self.size = (max(760, 190 * len(answers)), min(FULL[1], 270 + 28 * (len(text) // 64 + text.count("\n"))))

    def title(self) -> str:
        return self._title

    def widgets(self) -> Sequence[Widget]:
        offers = [Offer(answer.key, answer.label, partial(self._answer, answer)) for answer in self._answers]
        return button_row(led_by_the_first(offers), cut_bottom(self.body, 54)[0])

    def back(self) -> None:
        self._answer(self._answers[-1])

    def draw_body(self, canvas: Canvas) -> None:
        canvas.text(self.text, cut_bottom(self.body, 54, 14)[1], BODY, level=CENTRE)

    def _answer(self, answer: Answer) -> None:
        self.stage.pop()
        answer.act()


def tell(app: App, title: str, text: str) -> None:
    app.stage.push(Dialog(app, title, text, [Answer("ok", _("OK"))]))


def ask(app: App, title: str, text: str, yes: str, act: Callable[[], object]) -> None:
    app.stage.push(Dialog(app, title, text, [Answer("yes", yes, act), Answer("no", _("Cancel"))]))
