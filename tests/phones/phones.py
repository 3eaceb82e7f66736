"""A real browser as a phone, and a real `host` for it to visit."""

import json
import subprocess
import sys
import time
from pathlib import Path

import msgspec

from tests.positions import clover, croquet

ROOT = Path(__file__).parents[2]
NAME = "table.test"
"""Unlike 127.0.0.1 it is no secure context, and neither is an address on a home network."""
BROWSER_FLAGS = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
LISTENING = ["--bind", "127.0.0.1", "--port", "0", "--public-url", f"http://{NAME}"]
UPRIGHT, SIDEWAYS, WIDE = (320, 568), (740, 360), (1280, 720)

_LIVE = "button[data-choice]:enabled:not([aria-disabled])"
_UNSETTLED = "#tray [aria-disabled]"
_HASTE = 0.05
"""How often a thumb taps while new buttons are still deaf. One that always did would never get to press them."""
_SPOTS = """selector => [...document.querySelectorAll(selector)].flatMap(button => {
  const box = button.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
  const kind = button.matches('.primary, .lit[aria-pressed=false]') ? 'eager' : button.parentElement.id;
  return button.contains(document.elementFromPoint(x, y)) ? [{key: button.dataset.choice, kind, x, y}] : [];
})"""
_SPILLS = """() => [...document.querySelectorAll('#table, #saying, #tray, #offers button, #notices button')]
  .filter(part => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 4)
  .map(part => `${part.id || part.className}: ${part.innerText.slice(0, 80)}`)"""


class Hosted:
    """Of a game by its name, or of a record."""

    def __init__(self, home, what, *options):
        if not isinstance(what, str):
            (record := home / "position.json").write_bytes(msgspec.json.encode(what))
            what = str(record)
        command = [sys.executable, ROOT / "main.py", "host", what, "--speed", "instant", "--json", *LISTENING, *options]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        told = self.next_line()
        assert "url" in told, told
        self.url = told["url"].replace(f"{NAME}/", f"{NAME}:{told['port']}/")

    def next_line(self):
        return json.loads(self._process.stdout.readline())

    def close(self):
        self._process.terminate()
        self._process.communicate()


class Phone:
    def __init__(self, browser, language="en", size=UPRIGHT, **options):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, locale=language, has_touch=True, **options)
        self.page = self.context.new_page()
        self.page.set_default_timeout(30_000)
        self.complaints = []
        self.page.on("console", lambda message: message.type == "error" and self.complaints.append(message.text))
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))

    def visit(self, url):
        self.page.goto(url, wait_until="domcontentloaded")
        return self

    def join(self, url, name=None):
        self.visit(url)
        if name:
            self.page.fill("#door input", name)
        self.tap("join")
        self.see("body:not([data-stage=door])")
        return self

    def see(self, selector):
        self.page.wait_for_selector(selector, state="attached")

    def offered(self, key):
        self.see(f'{_LIVE}[data-choice="{key}"]')

    def tap(self, *keys):
        for key in keys:
            self.page.locator(f'{_LIVE}[data-choice="{key}"]').last.tap()

    def text(self, selector):
        return self.page.text_content(selector)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    @property
    def stage(self):
        return self.page.get_attribute("body", "data-stage")

    @property
    def hand(self):
        keys = self.page.eval_on_selector_all("#hand button", "cards => cards.map(card => card.dataset.choice)")
        return [key.removeprefix("card-").rpartition("-")[0] for key in keys]

    @property
    def spills(self):
        """What does not fit its box."""
        return self.page.evaluate(_SPILLS)

    def tap_something(self, chance, eager):
        """Only where a thumb could. One who is `eager` prefers what moves the game on."""
        spots = [spot for spot in self.page.evaluate(_SPOTS, _LIVE) if spot["key"] != "rematch"]
        if self.page.query_selector(_UNSETTLED) and (eager or chance.random() > _HASTE):
            return
        if eager:
            spots = [spot for spot in spots if spot["key"] not in ("wait", "step-back", "back")]
            holding = any(spot["key"] == "put-back" for spot in spots)
            kinds = ("aims", "offers", "reading") if holding else ("eager", "aims", "offers")
            liked = [[spot for spot in spots if spot["key"] == "confirm"]]
            liked += [[spot for spot in spots if spot["kind"] == kind] for kind in kinds]
            spots = next(filter(None, liked), [])
        if spots:
            spot = chance.choice(spots)
            self.page.touchscreen.tap(spot["x"], spot["y"])


def play_to_the_end(phones, chance, eager=True, seconds=90, meanwhile=lambda: time.sleep(0.03)):
    deadline = time.monotonic() + seconds
    while any(phone.stage != "results" for phone in phones):
        assert time.monotonic() < deadline, [phone.text("#prompt") for phone in phones]
        for phone in phones:
            phone.tap_something(chance, eager)
        meanwhile()


def nearly_over(game):
    """A record for three, a few moves from its end."""
    if game == "clover":
        return clover([["blue"], ["red", "blue"], ["green"] * 3], ["orange", "purple", "yellow", "green"]).record
    hands = [["tap", "firm", "nice-shot"], ["tap", "firm", "nice-shot"], ["tap"]]
    return croquet([{"at": (8, 4), "progress": 2}, {"at": (5, 1), "progress": 2}, (3, 20)], hands).record
