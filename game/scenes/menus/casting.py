"""Choosing a rival for a bot's seat, or a portrait for a person's."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from game.art.tokens import draw_token
from game.cast import Mood, cast
from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.sheet import Sheet
from game.storage.settings import Chair
from game.ui.boxes import box_at, cut_bottom, cut_top, grid
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CREAM, INK, MIST, MOSS, NIGHT, SUN
from game.ui.text import BODY, HEADING, LEAD, TAG
from game.ui.widgets import Hotspot, Widget, draw_key

_ACROSS = 4


def temperament_title(portrait: str) -> str:
    rival = cast().rivals.get(portrait)
    return _(cast().temperaments[rival.temperament].title) if rival else ""


def description(portrait: str) -> str:
    rival = cast().rivals.get(portrait)
    return f"{_(rival.about)} {_(cast().temperaments[rival.temperament].about)}" if rival else ""


@dataclass
class _PortraitTile(Hotspot):
    chosen: bool
    taken: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_key(canvas, self.rect, SUN if self.chosen else MOSS)
        picture, ink = self.rect.inflate(-20, -24), INK if self.chosen else CREAM
        if rival := cast().rivals.get(self.key):
            words, picture = cut_bottom(picture, 54, 4)
            name, temperament = cut_top(words, 30)
            canvas.text(rival.name, name, HEADING, ink, CENTRE)
            canvas.text(temperament_title(self.key), temperament, BODY, ink, CENTRE)
        draw_token(canvas, None, self.key, picture.center, min(picture.size), Mood.GLOATING if focused else Mood.CALM)
        if self.chosen:
            canvas.icon("check", (self.rect.right - 22, self.rect.y + 22), 24, INK)
        elif self.taken:
            chip = box_at((picture.centerx, picture.bottom - 8), 124, 24)
            canvas.box(chip, NIGHT, 12)
            canvas.text(_("At the table"), chip, TAG, MIST, CENTRE)


class Casting(Sheet):
    def __init__(self, app: App, chair: Chair, taken: Collection[str], choose: Callable[[str], None]) -> None:
        super().__init__(app)
        self._chair, self._taken, self._choose = chair, taken, choose
        self.size = (1000, 680) if chair.bot else (840, 520)
        self.focus.key = chair.portrait

    def title(self) -> str:
        return _("Choose a rival") if self._chair.bot else _("Choose a portrait")

    def widgets(self) -> Sequence[Widget]:
        portraits = tuple(cast().rivals) if self._chair.bot else cast().guests
        room = cut_bottom(self.body, 64, 12)[1] if self._chair.bot else self.body
        places = grid(room, _ACROSS, -(-len(portraits) // _ACROSS), 14)
        return [
            _PortraitTile(each, place, partial(self._pick, each), each == self._chair.portrait, each in self._taken)
            for each, place in zip(portraits, places, strict=False)
        ]

    def draw_body(self, canvas: Canvas) -> None:
        if words := description(self.focus.key or ""):
            canvas.text(words, cut_bottom(self.body, 64)[0].inflate(-120, 0), LEAD, CREAM, CENTRE)

    def _pick(self, portrait: str) -> None:
        self._choose(portrait)
        self.stage.pop()
