"""The real program in a real X window, played by real clicks."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest
from pygame import FRect

from game.scenes.croquet.layout import lay_out
from game.scenes.table.hand import spread_out

pytestmark = pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")


def test_a_turn_is_played_by_real_clicks(x_display, home, request):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND"))}
    env |= {"DISPLAY": x_display, "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy"}
    layout = lay_out(FRect(0, 0, 1280, 720), 4)
    lawn, first_card = layout.board.center, spread_out(layout.hand, 6)[0].centre

    def click_until(move, *spots):
        deadline = time.monotonic() + 60
        while not any(move in json.loads(path.read_text()).get("moves", ()) for path in home.glob("saves/*.json")):
            assert game.poll() is None, game.communicate()[0]
            assert time.monotonic() < deadline
            for x, y in spots:
                subprocess.run(["xdotool", "mousemove", f"{x:.0f}", f"{y:.0f}", "click", "1"], env=env, check=True)
                time.sleep(0.3)

    command = [sys.executable, request.config.rootpath / "main.py", "play", "croquet", "--seed", "3"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as game:
        try:
            click_until("1 place N", lawn)
            click_until("1 shoot backspin N", first_card, lawn)
        finally:
            game.terminate()
        assert (game.communicate(timeout=30)[0], game.returncode) == ("", 0)
