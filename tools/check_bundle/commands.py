"""Trials of the commands, and of a table that is open to others."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from PIL import Image

from game import __version__
from game.net.files import served_files
from tools.bundle import PROGRAM
from tools.check_bundle.trial import Trial
from tools.check_bundle.window import Window
from tools.puppet.phone import LOOPBACK, Phone

_fetch = build_opener(ProxyHandler({})).open


def the_commands(trial: Trial) -> None:
    assert trial.output("--version").split() == [PROGRAM, __version__]
    garden, pack, games = (trial.system.name_of(trial.home / name) for name in ("Æblehaven.tmx", "Æble.zip", "spil"))
    assert "blehaven" in trial.output("new-map", "--random", "1", garden)
    trial.output("pack-map", garden, pack)
    trial.output("check-map", garden, pack)
    options = ("--games", "2", "--jobs", "2", "--save", games, "--json")
    assert json.loads(trial.output("simulate", "croquet", "--garden", pack, *options))["finished"] == 2
    assert trial.output("replay", trial.system.name_of(next(trial.home.glob("spil/*.json"))))


def a_phone(trial: Trial) -> None:
    with _table(trial, "person,easy") as url:
        assert b"<html" in _fetch(url).read()
        for name, (path, _kind) in served_files().items():
            assert _fetch(urljoin(url, f"files/{name}")).read() == path.read_bytes(), f"{name} differs"
        phone = Phone(url, language="da").join("Åse")
        phone.until(lambda: phone.page.hand, 120)
        pictures = set(re.findall(rb'"([^"]+\.webp)"', phone.replies[-1]))
        assert any(name.startswith(b"gardens/") for name in pictures)
        for name in pictures:
            Image.open(io.BytesIO(_fetch(f"{url}/pictures/{name.decode()}").read())).load()


def a_visit(trial: Trial) -> None:
    trial.settle()
    with _table(trial, "person,person") as url, trial.system.start(trial.home, "join", url) as running:
        window, phone = Window(running), Phone(url).join("Åse")
        phone.until(lambda: phone.page.hand, 120)  # The deal waits for both seats.
        window.photograph("visit")


@contextmanager
def _table(trial: Trial, seats: str) -> Iterator[str]:
    """Yields the invitation."""
    options = ("--seats", seats, "--bind", LOOPBACK, "--port", "0", "--json")
    with trial.system.start(trial.home, "host", "croquet", *options) as running:
        assert running.process.stdout
        yield json.loads(running.process.stdout.readline())["url"]
        running.process.terminate()  # Killed, it would leave its painter's semaphores for Python to complain of.
        running.process.wait(timeout=60)
