"""Both languages are complete, and every text fits its box and stands out from its ground."""

import ast
from string import Formatter

import numpy as np
import pygame
import pytest
from babel.messages.extract import DEFAULT_KEYWORDS

from game.art.cards import Pose
from game.i18n import LANGUAGES, speak
from game.review.regrets import find_regrets
from game.scenes.menus.setup import TableSetup
from game.scenes.play.lessons import LessonScene, lessons_of
from game.scenes.registry import EDITIONS
from game.scenes.table.close_up import draw_close_up
from game.ui import canvas as canvas_module
from game.ui.cache import SPRITES
from game.ui.canvas import Canvas
from game.words.croquet.cards import title_of
from tests.scenes.sight import contrast
from tools.puppet.rig import dealt
from tools.puppet.walk.legs import walk
from tools.translations import CATALOGUES, messages, read_catalogue

every_language = pytest.mark.parametrize("language", LANGUAGES)


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def placeholders(text):
    return {name for _text, name, *_rest in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_message_is_translated_with_its_placeholders(language):
    translations = {entry.id: entry.string for entry in read_catalogue(CATALOGUES[language]) if entry.id}
    assert set(translations) == set(messages()), "run: python -m tools.translations"
    for message, translation in translations.items():
        assert all(forms(translation)), message
        assert list(map(placeholders, forms(translation))) == list(map(placeholders, forms(message))), message


def test_no_message_stands_in_an_f_string_where_python_3_11_would_not_extract_it(request):
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in (request.config.rootpath / "game").rglob("*.py")
        for text in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call)
        and ast.unparse(call.func) in DEFAULT_KEYWORDS
        and isinstance(call.args[0], ast.Constant)
    ]
    assert not hidden


def test_crude_titles_are_only_for_those_who_ask():
    assert title_of("dog") == "Naughty Dog"
    speak("da", as_printed=True)
    assert title_of("dog") == "Lorte hund"


@pytest.fixture
def cut_short(monkeypatch):
    texts = set()

    def fit(text, *measures, fit=canvas_module.fit):
        block = fit(text, *measures)
        if not block.fits:
            texts.add(text)
        return block

    monkeypatch.setattr(canvas_module, "fit", fit)
    SPRITES.clear()
    return texts


@pytest.fixture(scope="module", autouse=True)
def reviews_once():
    """Every walk looks back at the same matches, so the later ones are told what the first has found."""
    found = {}

    def find(record, person):
        if (key := (record.moves, person.seat)) not in found:
            found[key] = list(with_its_result(find_regrets(record, person)))
        *shares, findings = found[key]
        yield from shares
        return findings

    def with_its_result(steps):
        yield (yield from steps)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.scenes.review.sheet.find_regrets", find)
        yield


def look_at_every_screen(rig):
    draw, rig.app.window.draw = rig.app.window.draw, lambda: None
    for screen in walk(rig):
        rig.finish_preparing()
        draw()
        yield screen


@pytest.mark.parametrize(
    ("language", "size", "large_text"),
    [("da", (960, 540), False), ("da", (1280, 800), True), ("en", (1280, 800), True)],
)
def test_no_text_overflows_on_any_screen(open_window, bare_lawns, cut_short, language, size, large_text):
    """The test of contrast sees to English in the smallest window."""
    screens = list(
        look_at_every_screen(open_window(size=size, frame_rate=20, language=language, large_text=large_text))
    )
    assert (len(screens) > 40, cut_short) == (True, set())


@every_language
@pytest.mark.parametrize("game", EDITIONS)
def test_no_card_prompt_or_lesson_overflows(open_window, bare_lawns, cut_short, long, language, game):
    """The walk meets only some of them, so each is put in its box here."""
    rig, edition = open_window(language=language), EDITIONS[game]
    canvas = Canvas(rig.screen, rig.stage.scale)
    rig.sit_down(dealt(game, [None] * 3))
    rig.draw_one_frame_in(60)
    rig.wait(5)
    for printed in (False, True):
        speak(language, printed)
        for card in edition.deck.cards:
            draw_close_up(canvas, edition.deck, card, rig.display.layout.close_up)
            for width in range(60, 200, 7 if long else 27):
                edition.deck.draw(canvas, card, Pose((0, 0), width))
    for remark in map(edition.words.against, edition.words.objections):
        rig.desk.say(remark)
        rig.top.draw(canvas)
    for lesson in lessons_of(game):
        rig.stage.push(scene := LessonScene(rig.app, lesson, TableSetup))
        for scene.caption in lesson.prompts.values():
            scene.draw_side(canvas)
    assert cut_short == set()


def test_every_text_has_a_contrast_of_four_and_a_half_and_fits(open_window, cut_short, monkeypatch):
    faint = {}

    def text(canvas, words, rect, style, colour=(255, 248, 228), *more, text=Canvas.text, **named):
        area = canvas.pixels(rect).clip(canvas.surface.get_clip())
        if words.strip() and area:
            samples = pygame.transform.scale(canvas.surface.subsurface(area), (min(area.w, 48), min(area.h, 16)))
            ground = np.median(pygame.surfarray.array3d(samples).reshape(-1, 3), axis=0)
            if (ratio := contrast(colour, ground)) < 4.5:
                faint[words] = round(ratio, 2)
        return text(canvas, words, rect, style, colour, *more, **named)

    monkeypatch.setattr(Canvas, "text", text)
    list(look_at_every_screen(open_window(frame_rate=20)))
    assert (faint, cut_short) == ({}, set())
