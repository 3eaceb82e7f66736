"""`host`, as a person or a program starts it."""

import json
import signal
import socket
import subprocess
import sys
import time
from random import Random
from urllib.request import ProxyHandler, build_opener

import numpy as np
import psutil
import pytest
import zxingcpp

from game.cli import main
from game.resources import ASSETS
from game.storage.save import UNFINISHED
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from tools.puppet.phone import LOOPBACK, Phone

QUICK = ["--seats", "person,easy,easy", "--seed", "2", "--speed", "instant"]


@pytest.fixture
def start(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    processes = []

    def start(*arguments):
        command = [sys.executable, "main.py", "host", *map(str, arguments), "--bind", LOOPBACK]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        processes.append(psutil.Popen(command, cwd=ASSETS.parent, **pipes))
        return processes[-1]

    yield start
    for process in processes:
        if process.poll() is None:
            process.kill()
        process.communicate()


def play_until(phone, condition):
    random = Random(1)

    def done():
        if not condition() and (key := phone.random_key(random)):
            page = phone.page
            phone.tap(key)
            phone.read(0.05 * (phone.page is page))
        return condition()

    phone.until(done, 120)


def start_the_painter(process, phone):
    """Returns the host's child processes."""
    picture = f"{phone.url}/pictures/{phone.page.players[0].portrait}"
    with build_opener(ProxyHandler({})).open(picture, timeout=60) as answer:
        assert answer.read(4) == b"RIFF"
    assert process.children()
    return process.children()


def have_ended(processes):
    _gone, left = psutil.wait_procs(processes, 0.5)
    return all(each.status() == psutil.STATUS_ZOMBIE for each in left) or not psutil.wait_procs(left, 10)[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_the_printed_code_leads_to_the_table_and_ctrl_c_closes_it(start):
    process, lines = start("croquet", "--port", 0), []
    while not (line := process.stdout.readline()).startswith("Scan"):
        assert line
        lines.append(line.rstrip("\n"))
    light = [[sign in half for sign in line] for line in lines for half in ("█▀", "█▄")]
    url = zxingcpp.read_barcode(np.kron(light, np.full((4, 4), 255)).astype(np.uint8)).text
    assert line.split()[-1] == url
    phone = Phone(url).join()
    process.send_signal(signal.SIGINT)
    phone.until(lambda: not phone.connected)
    assert (phone.parting, process.communicate(timeout=30)[1], process.returncode) == ("closed", "", 130)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_a_game_is_announced_saved_and_counted_and_sigterm_leaves_nothing_running(start, home):
    process = start("clover", *QUICK, "--port", 0, "--json")
    phone = Phone(json.loads(process.stdout.readline())["url"]).join("Ann")
    children = start_the_painter(process, phone)
    play_until(phone, lambda: phone.page.stage == "results")
    result = json.loads(process.stdout.readline())
    assert phone.page.players[result["winner"] - 1].place == 1
    assert phone.page.prompt == f"{result['name']} wins!"
    phone.tap("other-game")
    phone.until(lambda: (phone.page.game, phone.page.stage) == ("croquet", "table"))
    process.terminate()
    assert (process.communicate(timeout=30), process.returncode, have_ended(children)) == (("", ""), 0, True)
    assert [saved.save.winner for saved in Saves(Scribe(home)).finished()] == [result["winner"]]
    assert any(b"Ann" in path.read_bytes() for path in home.rglob("*.*") if "statistics" in str(path))


def test_a_killed_host_goes_on_from_its_save_and_the_phone_finds_its_seat(start, home):
    process = start("clover", *QUICK, "--port", 0, "--json")
    phone = Phone(json.loads(process.stdout.readline())["url"]).join("Ann")
    children = start_the_painter(process, phone)
    play_until(phone, lambda: len(phone.page.log) > 6 and "Your turn" in phone.page.prompt)
    hand = [card.face for card in phone.page.hand]
    time.sleep(0.5)  # For the scribe.
    process.kill()
    process.communicate(timeout=30)
    assert have_ended(children)
    (save,) = home.glob(f"{UNFINISHED}/*.json")
    assert phone.secret not in save.read_text("utf-8")
    assert json.loads(start(save, "--speed", "instant", "--json").stdout.readline())["url"] == phone.url
    phone.come_back()
    phone.until(lambda: "Your turn" in phone.page.prompt)
    assert (phone.seat, [card.face for card in phone.page.hand]) == (0, hand)
    before = save.read_bytes()
    play_until(phone, lambda: save.exists() and save.read_bytes() != before)
    assert list(home.glob(f"{UNFINISHED}/*.json")) == [save]


def test_a_rematch_is_dealt_and_announced_too(open_table, nimble):
    table = open_table("clover", "person,easy,easy")
    (phone,) = table.seat("Ann")
    table.play_until(lambda: table.won, [phone])
    phone.tap("rematch")
    table.play_until(lambda: table.won[1:], [phone])
    assert [match.header.seed for match in table.won] == [1, 2]


def test_bots_alone_play_one_game(capsys, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_handler: None)
    bots = ["--seats", "easy,easy,easy", "--seed", "2", "--speed", "1000"]
    assert main(["host", "clover", *bots, "--bind", LOOPBACK, "--port", "0"]) == 0
    assert " wins, after " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "neither a record nor a game"),
        ("HOME/none.json", "none.json"),
        ("HOME", "HOME"),
        ("HOME/broken.json", "broken.json"),
        ("HOME/broken.json --seed 1", "its own"),
        ("croquet --seats person", "not 1"),
        ("croquet --seats person,wizard", "wizard"),
        ("croquet --seats ,", "--seats"),
        (f"croquet --seats {'easy,' * 6}person", "not 7"),
        ("croquet --garden nowhere", "nowhere"),
        ("croquet --variant sideways", "sideways"),
        ("clover --garden standard", "without a garden"),
        ("clover --variant both-ends", "no variants"),
        ("clover --seed x", "--seed"),
        ("clover --speed 0", "--speed"),
        ("clover --speed nan", "--speed"),
        ("clover --port 65536", "--port"),
        ("clover --port BUSY", "in use"),
        ("clover --bind not-an-address", "--bind"),
        ("clover --public-url table.test", "--public-url"),
        ("clover --public-url http://table.test:x", "--public-url"),
    ],
)
def test_a_bad_argument_is_named(capsys, home, arguments, cause):
    (home / "broken.json").write_text("{")
    with socket.create_server((LOOPBACK, 0)) as busy:
        words = [word.replace("HOME", str(home)) for word in arguments.split()]
        words = [str(busy.getsockname()[1]) if word == "BUSY" else word for word in words]
        try:
            status = main(["host", "--json", "--bind", LOOPBACK, "--port", "0", *words])
        except SystemExit as exited:
            status = exited.code
    output = capsys.readouterr()
    message = json.loads(output.out)["error"]
    assert (status, cause.replace("HOME", str(home)) in message, output.err.count(message)) == (2, True, 1)
