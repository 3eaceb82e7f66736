"""Gardens made by chance."""

import zlib
from dataclasses import replace

import pytest

from game.cli import main
from game.gardens.loading import load_garden
from game.i18n import speak
from game.workshop.faults import verdict
from game.workshop.surprise import surprise
from game.workshop.tmx import tmx_of


def test_every_garden_is_playable_and_has_water_a_tree_and_a_theme():
    drafts = [surprise(seed) for seed in range(200)]
    for seed, draft in enumerate(drafts):
        found = verdict(draft)
        assert (found.playable, found.warnings) == (True, ()), seed
        assert all((draft.sketch().water, draft.trees, draft.theme, draft.title)), seed
    assert len({draft.ground for draft in drafts}) == len(drafts)


def test_a_seed_gives_the_same_garden_on_any_machine():
    drafts = [surprise(seed) for seed in range(12)]
    pieces = [(draft.start, draft.goal, [(*hoop.at, int(hoop.facing)) for hoop in draft.hoops]) for draft in drafts]
    tiles = b"".join(draft.ground + draft.ornaments for draft in drafts)
    assert zlib.crc32(tiles + repr(pieces).encode()) == 4038636197


def test_only_the_words_follow_the_language():
    english = surprise(3)
    speak("da")
    danish = surprise(3)
    assert danish.title != english.title
    assert replace(danish, title=english.title, description=english.description) == english


@pytest.mark.parametrize("seed", [0, -5, 10**30])
def test_new_map_writes_the_garden_of_any_whole_number(tmp_path, seed):
    path = tmp_path / "chance.tmx"
    assert main(["new-map", str(path), "--random", str(seed)]) == 0
    written, draft = load_garden(path), surprise(seed)
    assert (written.garden, written.look, written.warnings) == (draft.garden(), draft.look(), ())


def test_new_map_overwrites_nothing(tmp_path, capsys):
    path = tmp_path / "chance.tmx"
    assert [main(["new-map", str(path), "--random", seed]) for seed in "12"] == [0, 2]
    assert "already exists" in capsys.readouterr().err
    assert path.read_bytes() == tmx_of(surprise(1))


@pytest.mark.parametrize("seed", ["seven", "1.5", ""])
def test_new_map_refuses_a_seed_that_is_no_whole_number(tmp_path, capsys, seed):
    with pytest.raises(SystemExit) as refusal:
        main(["new-map", str(tmp_path / "chance.tmx"), "--random", seed])
    assert refusal.value.code == 2
    assert "must be a whole number" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
