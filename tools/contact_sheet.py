"""Renders every screen and the key moments of play, one picture each and all of them on sheets.

python -m tools.contact_sheet FOLDER [--size 1280x720] [--language da] [--large-text]
python -m tools.contact_sheet docs/images --readme
"""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import pygame
from PIL import Image, ImageDraw

from game.i18n import LANGUAGES
from tools.puppet.devices import Keyboard
from tools.puppet.rig import Rig, go_headless
from tools.puppet.walk.clover import play_clover
from tools.puppet.walk.croquet import aim_the_loop, lay_out_a_loop, take_strokes
from tools.puppet.walk.legs import walk
from tools.puppet.walk.tour import travel_the_summer_tour
from tools.puppet.walk.walker import Walker
from tools.puppet.walk.workshop import make_a_garden

_ACROSS, _THUMBNAIL = 2, 960


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1280x720", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--language", default="en", choices=LANGUAGES)
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--readme", action="store_true", help="write only the README's pictures")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with _rig(args.size, language=args.language, large_text=args.large_text) as rig:
        (_write_readme_pictures if args.readme else _write_sheets)(rig, args.folder)


@contextmanager
def _rig(size: tuple[int, int], **settings: Any) -> Iterator[Rig]:
    go_headless()
    with tempfile.TemporaryDirectory() as home, closing(Rig(Path(home), size, 20, **settings)) as rig:
        yield rig


def _write_sheets(rig: Rig, folder: Path) -> None:
    thumbnails = []
    for name in walk(rig):
        picture = _picture(rig)
        picture.save(folder / f"{name}.png", compress_level=1)
        picture.thumbnail((_THUMBNAIL, _THUMBNAIL))
        ImageDraw.Draw(picture).text((4, 0), name, "white", font_size=14, stroke_width=2, stroke_fill="black")
        thumbnails.append(picture)
    width, height = thumbnails[0].size
    for page, first in enumerate(range(0, len(thumbnails), _ACROSS**2), 1):
        sheet = Image.new("RGB", (width * _ACROSS, height * _ACROSS))
        for index, thumbnail in enumerate(thumbnails[first : first + _ACROSS**2]):
            sheet.paste(thumbnail, (index % _ACROSS * width, index // _ACROSS * height))
        sheet.save(folder / f"sheet-{page:02}.png", compress_level=1)


def _write_readme_pictures(rig: Rig, folder: Path) -> None:
    for leg, screen, name in (
        (make_a_garden, "workshop", "workshop"),
        (take_strokes, "aiming", "croquet"),
        (play_clover, "clover", "clover"),
        (travel_the_summer_tour, "summer-map", "tour"),
    ):
        rig.stage.unwind(1)
        next(each for each in leg(rig) if each == screen)
        _picture(rig).save(folder / f"{name}.webp", quality=80)
    rig.stage.unwind(1)
    lay_out_a_loop(rig)
    aim_the_loop(Walker(rig))
    Keyboard(rig).confirm()
    frames = []
    for _ in range(round(2.2 * rig.frame_rate)):
        frames.append(_picture(rig).crop((330, 146, 730, 556)))
        rig.frame()
    durations = [1000 // rig.frame_rate] * (len(frames) - 1) + [700]
    frames[0].save(folder / "flight.webp", save_all=True, append_images=frames[1:], duration=durations, quality=55)


def _picture(rig: Rig) -> Image.Image:
    return Image.frombytes("RGB", rig.screen.size, pygame.image.tobytes(rig.screen, "RGB"))


if __name__ == "__main__":
    main()
