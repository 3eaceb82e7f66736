import argparse
import json

import pytest

from game.cli import check_map, main, new_map, pack_map
from game.gardens.loading import load_garden
from game.resources import MAPS


def run(command, *arguments):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args(list(map(str, arguments))))


def test_a_playable_map(capsys):
    assert run(check_map, MAPS / "standard.tmx") == 0
    output = capsys.readouterr()
    assert "is playable" in output.out
    assert not output.err


def test_a_refusal_goes_to_standard_error(tmp_path, capsys):
    assert run(check_map, tmp_path / "lost.tmx") == 2
    output = capsys.readouterr()
    assert "lost.tmx is missing" in output.err
    assert not output.out


def test_json_has_a_line_for_each_file(tmp_path, capsys):
    assert run(check_map, tmp_path / "lost.tmx", MAPS / "standard.tmx", "--json") == 2
    refused, garden = map(json.loads, capsys.readouterr().out.splitlines())
    assert list(refused) == ["error"]
    assert list(garden) == ["size", "off", "tree", "start", "goal", "hoops"]
    assert garden["hoops"][0]["facing"] == "N"


def test_a_new_map_plays_and_is_named_after_its_file(tmp_path):
    folder = tmp_path / "mine"
    assert run(new_map, folder / "Bær & blomster") == 0
    names = {path.name for path in folder.iterdir()}
    assert names == {"Bær & blomster.tmx", "croquet-clover.png", "croquet-clover.tsx"}
    loaded = load_garden(folder / "Bær & blomster.tmx")
    assert (loaded.title, loaded.warnings) == ("Bær & blomster", ())


def test_maps_share_the_tileset(tmp_path):
    assert run(new_map, tmp_path / "one.tmx") == run(new_map, tmp_path / "two.tmx") == 0


def test_a_map_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "garden.tmx").write_text("mine")
    assert run(new_map, tmp_path / "garden.tmx") == 2
    assert "garden.tmx already exists" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_edited_tileset_is_shared_as_it_is(tmp_path, capsys):
    tileset = tmp_path / "croquet-clover.tsx"
    edited = (MAPS / tileset.name).read_bytes().replace(b"shrub", b"flowerbed")
    tileset.write_bytes(edited)
    assert run(new_map, tmp_path / "garden.tmx") == run(check_map, tmp_path / "garden.tmx") == 0
    assert (tileset.read_bytes(), capsys.readouterr().err) == (edited, "")


def test_a_spoilt_tileset_is_left_alone_with_a_warning(tmp_path, capsys):
    spoilt = [tmp_path / "croquet-clover.tsx", tmp_path / "croquet-clover.png"]
    for path in spoilt:
        path.write_text("mine")
    assert run(new_map, tmp_path / "garden.tmx") == 0
    assert "does not play with the tileset that was there" in capsys.readouterr().err
    assert [path.read_text() for path in spoilt] == ["mine", "mine"]


@pytest.mark.parametrize(("command", "name"), [(new_map, "mine"), (new_map, "not-yet/"), (check_map, "mine")])
def test_a_folder_is_called_a_folder(tmp_path, capsys, command, name):
    (tmp_path / "mine").mkdir()
    assert run(command, f"{tmp_path}/{name}") == 2
    assert "is a folder" in capsys.readouterr().err
    assert list(tmp_path.rglob("*")) == [tmp_path / "mine"]


@pytest.mark.parametrize("name", ["garden.json", "file/garden.tmx", ".."])
def test_a_place_that_will_not_do(tmp_path, capsys, name):
    (tmp_path / "file").touch()
    assert run(new_map, tmp_path / name) == 2
    assert capsys.readouterr().err


def test_a_pack_is_taken_wherever_a_map_is(home, capsys):
    pack = home / "gardens/Bo/Blå ø.zip"
    assert run(pack_map, "alternative", pack) == 0
    for command in (["check-map"], ["simulate", "croquet", "--games", "1", "--bots", "easy,easy", "--garden"]):
        assert main([*command, str(pack)]) == 0
    assert main(["play", str(pack)]) == 2
    assert "put --garden before it" in capsys.readouterr().err


def test_packing_overwrites_nothing_and_writes_nothing_of_a_broken_map(tmp_path, capsys):
    (mine := tmp_path / "mine.zip").write_text("mine")
    for source, target in ((MAPS / "standard.tmx", mine), ("standard", tmp_path), (mine, tmp_path / "new/a.zip")):
        assert run(pack_map, source, target) == 2
    exists, folder, damaged = capsys.readouterr().err.splitlines()
    assert "already exists" in exists and "is a folder" in folder and "damaged" in damaged
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")
