import gc
import os
import secrets
from random import Random

import pytest

from game.art.croquet.lawn.ground import GroundPainter
from game.i18n import speak
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.encoded import EncodedLink
from tools.puppet.pad import Pad
from tools.puppet.rig import Rig, go_headless
from tools.puppet.xvfb import virtual_display

go_headless()
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each process that a test starts compiles the whole game.


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="whole games, every frame, and many more repetitions")


def pytest_collection_finish():
    gc.freeze()  # As the game's own loop does. Each new table collects garbage, and would go through every module.


@pytest.fixture
def long(request):
    return request.config.getoption("--long")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the player's own files, or leaves the game speaking Danish."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CROQUET_CLOVER_HOME", str(folder))
    yield folder
    speak("en")


@pytest.fixture
def bare_lawns(monkeypatch, long):
    """Turf with nothing planted, which is quick to paint, for tests that look at other things. Not with --long."""
    if not long:
        monkeypatch.setattr(GroundPainter, "prepare", lambda *_area: iter(()))
        monkeypatch.setattr(GroundPainter, "_stamps", lambda *_area: [])


@pytest.fixture
def x_display():
    with virtual_display(1280, 720) as name:
        yield name


@pytest.fixture
def open_window(home, monkeypatch):
    """Starts the game, after closing the window that it opened before. Each start deals the same cards."""
    rigs = []

    def start(draws=True, **options):
        if rigs:
            rigs.pop().close()
        monkeypatch.setattr(secrets, "randbits", Random(7).getrandbits)
        rigs.append(rig := Rig(**{"home": home, **options}))
        rig.app.wire = EncodedLink
        if not draws:
            rig.app.window.draw = lambda: None
        return rig

    yield start
    Pad.pull_all_out()
    for rig in rigs:
        rig.close()


@pytest.fixture
def rig(open_window):
    return open_window(draws=False)


@pytest.fixture
def mouse(rig):
    return Mouse(rig)


@pytest.fixture
def keys(rig):
    return Keyboard(rig)


@pytest.fixture
def pad(rig):
    return Pad(rig)


@pytest.fixture(params=[Mouse, Keyboard, Pad])
def device(request):
    return request.param
