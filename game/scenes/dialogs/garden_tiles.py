"""How a garden shows in a list, and beside it."""

from pygame import FRect

from game.art.croquet.previews import draw_preview, is_painted
from game.gardens.catalogue import Entry
from game.gardens.garden_map import GardenMap
from game.gardens.titles import title_of, translated
from game.i18n import _, ngettext
from game.scenes.dialogs.remarks import colour_of, draw_first_remarks, remarks_on
from game.ui.boxes import box_at, cut_bottom, cut_top
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.palette import CORAL, CREAM, MIST, NIGHT, PANEL, SUN
from game.ui.text import HEADING, LABEL, SMALL

_FOOT = 44


def sign_on(tile: FRect) -> FRect:
    return box_at((tile.right - 28, tile.y + 28), 44, 44)


def foot_of(tile: FRect) -> FRect:
    return cut_bottom(tile.inflate(-12, -12), _FOOT)[0]


def draw_tile(canvas: Canvas, entry: Entry | None, tile: FRect, is_chosen: bool, has_buttons: bool) -> None:
    """Buttons take the place of the words at its foot."""
    canvas.box(tile, PANEL, 12)
    heading, picture = cut_bottom(cut_bottom(tile.inflate(-12, -12), _FOOT, 3)[1], 26, 3)
    draw_picture(canvas, entry, picture)
    if entry is None:
        return
    canvas.text(title_of(entry), heading, LABEL._replace(size=18), SUN if is_chosen else CREAM, CENTRE)
    if not has_buttons:
        _draw_foot(canvas, entry, foot_of(tile))
    if remarks_on(entry):
        canvas.disc(sign_on(tile).center, 18, NIGHT)
        canvas.icon("warning", sign_on(tile).move(0, -1).center, 22, colour_of(entry))


def draw_picture(canvas: Canvas, entry: Entry | None, rect: FRect) -> None:
    if entry and is_painted(canvas.scale, entry):
        draw_preview(canvas, entry, rect)
    else:
        canvas.box(rect, NIGHT)
        canvas.icon("hoop", rect.center, 44, PANEL)


def draw_details(canvas: Canvas, entry: Entry, rect: FRect) -> None:
    """The picture gives way to any warnings."""
    picture, words = cut_top(rect, rect.w * (0.6 if remarks_on(entry) else 1), 8)
    draw_picture(canvas, entry, picture.inflate(picture.h - picture.w, 0))
    draw_about(canvas, entry, words)


def draw_about(canvas: Canvas, entry: Entry, words: FRect) -> None:
    heading, words = cut_top(words, 34)
    canvas.text(title_of(entry), heading, HEADING, SUN)
    if entry.map:
        byline, words = cut_top(words, 24, 4)
        canvas.text(" · ".join(filter(None, (_hoops(entry.map), entry.map.author))), byline, SMALL, MIST)
    if entry.map and entry.map.description:
        room = cut_top(words, 68)[0] if entry.map.warnings else words
        taken = canvas.text(translated(entry, entry.map.description), room, SMALL._replace(size=18), CREAM, level=TOP)
        words = cut_top(words, taken.h, 10)[1]
    draw_first_remarks(canvas, entry, words)


def _draw_foot(canvas: Canvas, entry: Entry, foot: FRect) -> None:
    if entry.map:
        author, hoops = cut_top(foot, 20)
        canvas.text(entry.map.author, author, SMALL._replace(size=14), MIST, CENTRE)
        canvas.text(_hoops(entry.map), hoops, SMALL, CREAM, CENTRE)
    else:
        canvas.text(_("Cannot be played"), foot, SMALL, CORAL, CENTRE)


def _hoops(garden_map: GardenMap) -> str:
    count = len(garden_map.garden.hoops)
    return ngettext("{count} hoop", "{count} hoops", count).format(count=count)
