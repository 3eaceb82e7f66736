"""The panel of tools, on the left: what to work with, which kind of it, and how broadly."""

from functools import partial

from pygame import FRect

from game.art.croquet.drafts.samples import Samples
from game.i18n import _
from game.rules.croquet.compass import Direction
from game.scenes.workshop.kit import VARIETIES, Brush, Kit, Tool, Variety
from game.scenes.workshop.names import BRUSHES, TOOLS, name_in_hand, use_of
from game.ui.boxes import box_at, columns, cut_bottom, cut_top, grid
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.palette import CREAM, INK, MIST, MOSS, PANEL, SUN
from game.ui.plates import Plates
from game.ui.text import LABEL, SMALL, TAG
from game.ui.widgets import Button, Hotspot, Widget, draw_key
from game.workshop.placing import Kind
from game.workshop.tiles import Tile

_ICONS = {Tool.MOVE: "move", Tool.ERASER: "eraser"}
_BRUSH_ICONS = {
    Brush.SMALL: "brush-small",
    Brush.LARGE: "brush-large",
    Brush.RECTANGLE: "rectangle",
    Brush.FILL: "bucket",
}
_ACROSS, _GAP = 4, 6


class Tray:
    def __init__(self, kit: Kit, samples: Samples, rect: FRect) -> None:
        self._kit, self._samples = kit, samples
        tools, rest = cut_top(rect, 246, 8)
        self._tools = list(zip(Tool, grid(tools, 3, 3, _GAP), strict=True))
        self._name, rest = cut_top(rest, 28, 4)
        self._brushes, rest = cut_bottom(rest, 44, 4)
        self._brush_name, rest = cut_bottom(rest, 26)
        choices = VARIETIES.get(kit.tool, ())
        down = -(-len(choices) // _ACROSS)
        shelf, self._use = cut_top(rest, down * (rect.w + _GAP) / _ACROSS - _GAP, 10)
        self._choices = list(zip(choices, grid(shelf, _ACROSS, down, _GAP), strict=False))

    @property
    def key_in_hand(self) -> str:
        choice = self._kit.choice
        return f"tool-{self._kit.tool}" if choice is None else _key(choice)

    def settles(self, key: str | None) -> bool:
        """Whether nothing is left to choose once that widget has been pressed."""
        return key == f"tool-{Tool.MOVE}" or (key or "").startswith(("choice-", "brush-"))

    def widgets(self) -> list[Widget]:
        kit = self._kit
        tools = [Hotspot(f"tool-{tool}", place, partial(setattr, kit, "tool", tool)) for tool, place in self._tools]
        choices = [Hotspot(_key(choice), place, partial(kit.choose, choice)) for choice, place in self._choices]
        brushes = [
            Button(
                f"brush-{brush.name.lower()}",
                place,
                "",
                partial(setattr, kit, "brush", brush),
                _BRUSH_ICONS[brush],
                primary=brush is kit.brush,
            )
            for brush, place in zip(Brush, columns(self._brushes, len(Brush), _GAP), strict=True)
            if kit.paints
        ]
        return [*tools, *choices, *brushes]

    def draw(self, canvas: Canvas, plates: Plates) -> None:
        kit, samples = self._kit, self._samples
        content = kit.tool, kit.brush, *kit.chosen.values(), samples.theme, samples.painted
        plates.draw(canvas, self._name, content, partial(self._paint, canvas))

    def _paint(self, canvas: Canvas) -> None:
        kit = self._kit
        for tool, place in self._tools:
            self._draw_tool(canvas, tool, place)
        canvas.text(name_in_hand(kit), self._name, LABEL, SUN)
        for choice, place in self._choices:
            canvas.box(place, SUN if choice is kit.choice else PANEL)
            self._draw_picture(canvas, kit.tool, choice, place.inflate(-8, -8))
        canvas.text(use_of(kit.tool), self._use, SMALL, MIST, level=TOP)
        if kit.paints:
            canvas.text(_(BRUSHES[kit.brush]), self._brush_name, LABEL, SUN)

    def draw_in_hand(self, canvas: Canvas, cursor: FRect) -> None:
        """A small picture at the cursor's corner, so that the eye can stay on the lawn."""
        kit, badge = self._kit, box_at((cursor.right + 20, cursor.bottom + 20), 34)
        canvas.box(badge, CREAM, 9)
        if kit.choice is None:
            canvas.icon(_ICONS[kit.tool], badge.center, 22, INK)
        else:
            self._draw_picture(canvas, kit.tool, kit.choice, badge.inflate(-4, -4))

    def _draw_tool(self, canvas: Canvas, tool: Tool, place: FRect) -> None:
        in_hand = tool is self._kit.tool
        ink = INK if in_hand else CREAM
        draw_key(canvas, place, SUN if in_hand else MOSS)
        picture = box_at((place.centerx, place.y + 29), 46)
        if tool in _ICONS:
            canvas.icon(_ICONS[tool], picture.center, 36, ink)
        else:
            self._draw_picture(canvas, tool, self._kit.chosen[tool], picture)
        canvas.text(_(TOOLS[tool]), FRect(place.x + 1, place.bottom - 26, place.w - 2, 22), TAG, ink, CENTRE)

    def _draw_picture(self, canvas: Canvas, tool: Tool, choice: Variety, rect: FRect) -> None:
        match choice:
            case Tile():
                self._samples.draw_tile(canvas, rect, choice.terrain, choice.decor)
            case Kind():
                self._samples.draw_piece(canvas, rect, "start" if choice is Kind.START else "goal")
            case Direction():
                self._samples.draw_piece(canvas, rect, "hoop" if tool is Tool.HOOP else "tree", choice)


def _key(choice: Variety) -> str:
    return f"choice-{choice.name.lower()}"
