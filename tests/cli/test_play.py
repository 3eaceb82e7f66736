"""`play`, up to the moment when its window runs."""

import os
import subprocess
import sys

import pytest

from game.cli import main
from game.gardens.starter import write_starter
from game.scenes import launch


@pytest.fixture
def play(monkeypatch):
    def run(*arguments):
        opened = []

        def first_frame(app, _on_error):
            app.window.draw()
            opened.append(app.stage.top)
            app.close()

        monkeypatch.setattr(launch, "run", first_frame)
        assert main(list(map(str, arguments))) == 0
        return opened[0]

    return run


def test_no_arguments_open_the_title(play):
    assert type(play()).__name__ == "Title"


def test_a_game_opens_straight_in_a_match(play):
    header = play("play", "croquet", "--garden", "alternative", "--players", 6, "--seed", 5).host.match.header
    assert (header.seed, header.variants, header.garden["title"]) == (5, ("both-ends",), "Alternative Garden")
    assert header.bots == (None, *["normal"] * 5)


def test_the_person_is_named_in_their_own_language(play, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "da")
    assert play("play", "clover").host.match.header.players[0] == "Spiller 1"


def test_a_record_opens_where_it_ends(play, request):
    match = play("play", request.config.rootpath / "tests/rules/records/clover-skip.json").host.match
    assert match.record.moves == ("1 play orange-skip N",)


@pytest.fixture
def doubtful_map(tmp_path):
    """Playable, but its own picture is gone."""
    path = write_starter(tmp_path / "doubtful.tmx")
    layer = '<imagelayer id="9" name="Sky"><image source="sky.png"/></imagelayer></map>'
    path.write_text(path.read_text().replace("</map>", layer))
    return path


@pytest.mark.parametrize(
    "command", ["play croquet --garden", "simulate croquet --games 1 --bots easy,easy --garden", "check-map"]
)
def test_a_maps_warnings_are_printed(play, capsys, doubtful_map, command):
    arguments = [*command.split(), str(doubtful_map)]
    assert play(*arguments) if arguments[0] == "play" else main(arguments) == 0
    (warning,) = capsys.readouterr().err.splitlines()
    assert warning.startswith(f"{doubtful_map}: Warning: ")
    assert "sky.png" in warning


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("play chess", "neither a record nor a game"),
        ("play clover --players 2", "3 to 6 players"),
        ("play clover --garden standard", "without a garden"),
        ("play croquet --garden moon", "no such garden"),
        pytest.param("play " + "x" * 300, "neither a record nor a game", id="a long name"),
        ("play missing.json", "cannot be read"),
    ],
)
def test_a_bad_argument(capsys, arguments, words):
    assert (main(arguments.split()), words in capsys.readouterr().err) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_without_a_display_it_says_so(request):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and not name.startswith("SDL_")}
    command = [sys.executable, request.config.rootpath / "main.py"]
    done = subprocess.run(command, env=bare, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines() == ["There is no display to open a window on. Only `play` needs one."]
