"""Brings each catalogue in `assets/locale` into step with the game's words. New ones get an empty translation.

python -m tools.translations
"""

from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from game.achievements.catalogue import achievements
from game.cast import cast
from game.gardens.loading import load_garden
from game.i18n import LANGUAGES
from game.puzzles.puzzle import trick_shots
from game.resources import ASSETS, MAPS
from game.scenes.play.lessons import lessons_of
from game.scenes.registry import EDITIONS
from game.tour import stops

Message = str | tuple[str, ...]
CATALOGUES = {code: ASSETS / "locale" / f"{code}.po" for code in LANGUAGES if code != "en"}


def messages() -> list[Message]:
    return list(dict.fromkeys(_all_messages()))


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file)


def _all_messages() -> Iterator[Message]:
    yield from (message for _file, _line, message, *_rest in extract_from_dir(ASSETS.parent / "game"))
    yield from cast().words()
    for achievement in achievements():
        yield from (achievement.title, achievement.about)
    yield from stops.words()
    for game in EDITIONS:
        for lesson in lessons_of(game):
            yield from (lesson.title, *lesson.prompts.values(), lesson.closing)
    for puzzle in trick_shots():
        yield from (puzzle.title, puzzle.hint)
    for path in sorted(MAPS.glob("*.tmx")):
        garden_map = load_garden(path)
        yield from filter(None, (garden_map.title, garden_map.description))


def main() -> None:
    for path in CATALOGUES.values():
        catalogue, template = read_catalogue(path), Catalog()
        for message in messages():
            template.add(message)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=120, ignore_obsolete=True)


if __name__ == "__main__":
    main()
