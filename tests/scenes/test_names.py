"""Names and titles in any script are drawn in full, and none can break the window."""

import shutil
from random import Random

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect, Surface

from game.ui import fonts, system_fonts
from game.ui.canvas import Canvas
from game.ui.fonts import FontFace
from game.ui.text import BODY, LABEL, LEAD, fit
from game.ui.typeface import STAND_IN
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import dealt

STYLES = pytest.mark.parametrize("style", [BODY, LEAD, LABEL], ids=lambda style: style.face.name)


@pytest.fixture(autouse=True)
def machine_fonts(tmp_path, monkeypatch):
    """The machine has only the fonts that a test puts in this folder."""

    def forget():
        for memory in (system_fonts._families, fonts._candidates, fonts._system_file, fit):
            memory.cache_clear()

    pygame.font.init()
    monkeypatch.setattr(system_fonts, "folders", lambda: [str(tmp_path)])
    forget()
    yield tmp_path
    forget()


def picture(text, style=LABEL):
    surface = Surface((300, 40))
    Canvas(surface, 1).text(text, FRect(0, 0, 300, 40), style)
    return pygame.image.tobytes(surface, "RGB")


@STYLES
def test_latin_greek_and_cyrillic_letters_each_have_a_shape_of_their_own(style):
    texts = ["", STAND_IN, *"ŻŁŞğřāŐȘÞễΣφίЖльгїў"]
    assert len({picture(text, style) for text in texts}) == len(texts)


def test_an_accent_may_be_a_character_of_its_own():
    assert picture("Zoe\N{COMBINING DIAERESIS}") == picture("Zoë") != picture("Zoe")


@STYLES
def test_a_letter_that_no_font_has_shows_as_a_stand_in(style, machine_fonts):
    (machine_fonts / "NotoSansArmenian-Regular.ttf").write_bytes(b"damaged")
    assert picture("王Ա", style) == picture(2 * STAND_IN, style) != picture("", style)


def test_other_scripts_come_from_the_machine(machine_fonts):
    shutil.copy(fonts._packaged(*fonts._NOTO), machine_fonts / "NotoSansDevanagari-Regular.ttf")
    font = fonts.system_font("क", FontFace.TEXT, 40)
    conjunct = "क्ष"
    assert font.width(conjunct) < 0.7 * (font.width("क") + font.width("ष"))
    assert Canvas(Surface((1, 1)), 1).text_width(conjunct, BODY._replace(size=40)) == font.width(conjunct) + 2


def test_our_own_scripts_never_search_the_machine(monkeypatch):
    monkeypatch.setattr(system_fonts, "folders", lambda: pytest.fail("searched"))
    assert picture("Søren, Żaneta, Ольга, Σοφία") != picture("")


def test_a_text_without_spaces_wraps_rather_than_loses_its_end():
    text = "Достопримечательность" * 3
    assert "".join(fit(text, FontFace.TEXT, 18, 15, 200, 200).lines) == text


def test_any_characters_can_be_drawn_and_stay_in_their_box():
    chance, canvas, box = Random(1), Canvas(Surface((200, 60)), 1), FRect(0, 0, 120, 50)
    for _ in range(60):
        reach = chance.choice((0x30, 0x400, 0x3000, 0x10000, 0x110000))
        text = "".join(chr(chance.randrange(reach)) for _ in range(chance.randrange(30)))
        assert canvas.text(text, box, chance.choice((BODY, LABEL))).w <= box.w + 1, ascii(text)


@pytest.mark.parametrize("name", ["\ufe0f", "\u0301", "W" * 200_000, "я " * 100_000], ids=["unseen", "mark", "W", "я"])
@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_a_name_of_no_width_or_of_no_end_plays(open_window, bare_lawns, game, name):
    rig = open_window(frame_rate=4, speed="instant")
    rig.sit_down(replace(dealt(game, [None, "easy", "easy"]), players=(name, name + "\ufe0f", "Bo")))
    rig.finish_preparing()
    People(rig, Mouse(rig)).play_until(lambda: len(rig.match.record.moves) >= 3)
    assert rig.match.header.players[0] == name
    assert max(map(len, rig.display.names)) <= 40
