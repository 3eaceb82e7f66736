"""A large button with an emblem."""

from dataclasses import dataclass

from game.ui.boxes import cut_bottom
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import INK, SUN, WHITE, mix
from game.ui.text import HEADING
from game.ui.widgets import Hotspot, draw_key


@dataclass
class EmblemTile(Hotspot):
    emblem: str
    label: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_key(canvas, self.rect, mix(SUN, WHITE, 0.35 if focused else 0))
        words, emblem = cut_bottom(self.rect.inflate(-14, -14), 40)
        canvas.picture(f"emblems/{self.emblem}", emblem)
        canvas.text(self.label, words, HEADING, INK, CENTRE)
