"""A save goes back to its map for art, and says so when that is no longer as it was."""

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from game.cli import main
from game.scenes import launch
from tests.gardens.drafts import tag
from tools.puppet.rig import dealt


@pytest.fixture
def record(draft):
    return dealt("croquet", [None, "easy"], garden=str(draft.save()))


def repaint(draft):
    pygame.image.save(pygame.Surface((224, 32)), draft.folder / "art/tiles.png")


def remove(draft):
    (draft.folder / "garden.tmx").unlink()


@pytest.mark.parametrize(("change", "words"), [(repaint, "has changed since the save"), (remove, "is gone")])
def test_continuing_a_match_whose_art_has_changed(draft, record, rig, mouse, change, words):
    rig.sit_down(record)
    rig.frame()
    assert rig.stage.toasts.text == ""
    rig.stage.unwind(1)
    change(draft)
    rig.wait(1)
    mouse.press("continue")
    rig.until(lambda: rig.stage.toasts.text, seconds=2)
    assert "garden.tmx" in rig.stage.toasts.text
    assert words in rig.stage.toasts.text
    assert rig.match.header.garden == record.garden


@pytest.mark.parametrize("command", ["play", "replay"])
def test_the_terminal_says_so_too(draft, record, command, capsys, monkeypatch):
    monkeypatch.setattr(launch, "run", lambda app, _on_error: app.close())
    path = str(draft.write("save.json", msgspec.json.encode(record)))
    assert (main([command, path]), capsys.readouterr().err) == (0, "")
    repaint(draft)
    assert main([command, path]) == 0
    assert "save.json: Warning: The map garden.tmx or its art has changed" in capsys.readouterr().err


def test_a_save_from_before_shapes_counted_keeps_its_garden_and_its_art(draft, record, rig):
    draft.above = tag("objectgroup", tag("object", type="water", x=32, y=32, width=32, height=32))
    rig.sit_down(replace(record, garden=record.garden | {"hash": draft.load().digest}))
    grounds = rig.top.painter.board.grounds
    assert grounds.garden.on_course((1, 1))
    assert grounds.scenery is not None
    assert not grounds.warning
