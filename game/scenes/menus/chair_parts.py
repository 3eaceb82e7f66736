"""The widgets that only the set-up's seats have."""

from dataclasses import dataclass

from game.art.tokens import ball_sprite, draw_token
from game.cast import Mood
from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import INK, MOSS, PANEL, SUN
from game.ui.text import TAG
from game.ui.widgets import Hotspot, Widget, draw_key


@dataclass
class PortraitButton(Hotspot):
    portrait: str
    wins: int

    def draw(self, canvas: Canvas, focused: bool) -> None:
        mood = Mood.GLOATING if focused else Mood.CALM
        draw_token(canvas, None, self.portrait, self.rect.center, min(self.rect.size), mood)
        if self.wins:
            badge = box_at((self.rect.right - 8, self.rect.y + 8), 30, 26)
            canvas.box(badge, SUN, 13)
            canvas.text(str(self.wins), badge, TAG, INK, CENTRE)


@dataclass
class BallButton(Hotspot):
    colour: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.enabled:
            draw_key(canvas, self.rect, MOSS)
        else:
            canvas.box(self.rect, PANEL)
        canvas.sprite(ball_sprite(self.colour, canvas.px(34)), self.rect.center)


@dataclass
class Vacancy(Widget):
    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.box(self.rect, PANEL, outline=2)
