"""`replay`, on records as people save, edit and spoil them."""

import json
from random import Random

import msgspec
import pytest

from game.cli import main
from tests.positions import played


@pytest.fixture(scope="module", params=["croquet", "clover"])
def record(request):
    return msgspec.to_builtins(played(request.param, 3).record) | {"players": ["Søren", "Åse", "{name} %s"]}


@pytest.fixture
def replay(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "Blåbærgrød.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return main(["replay", str(path), *options]), *capsys.readouterr()

    return run


def test_it_tells_the_game_in_words(replay, record):
    status, out, err = replay(record)
    assert (status, err) == (0, "")
    assert all(words in out for words in ("Søren draws", "{name} %s draws", " wins!", "The game is over."))


def test_a_name_cannot_steer_the_terminal(replay, record):
    assert "\x1b" not in replay(record | {"players": ["\x1b[2Ja", "b", "c"]})[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_it_reads_what_windows_saves(replay, record, encoding):
    text = json.dumps(record, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert replay(text.encode(encoding)) == replay(record)


def test_whole_numbers_may_have_a_point(replay, record):
    assert replay(json.loads(json.dumps(record), parse_int=float)) == replay(record)


def test_unknown_keys_are_ignored(replay, record):
    assert replay(record | {"weather": ["fine"]}) == replay(record)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 3}, "format 3"),
        ({"game": "chess"}, "Unknown game “chess”"),
        ({"players": ["alone"], "bots": []}, "players, not 1"),
        ({"seed": "seven"}, "$.seed"),
        ({"moves": ["1 dance"]}, "Move 1, “1 dance”"),
        ({"moves": [""]}, "Move 1"),
        ({"moves": ["1 pass"] * 200_001}, "200,000 moves"),
        ({"padding": "x" * 2**24}, "10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(replay, record, change, words):
    status, out, err = replay(record | change)
    assert (status, out, words in err, err.count("\n")) == (2, "", True, 1)


@pytest.mark.parametrize(
    ("data", "words"), [(b"", "empty"), (b"[" * 200_000, "too deep"), (b"\x89PNG", "damaged")], ids=len
)
def test_a_file_that_is_no_record(replay, data, words):
    status, _, err = replay(data)
    assert (status, words in err) == (2, True)


def test_an_illegal_move_is_refused_with_its_number_and_reason(replay, record):
    status, out, _ = replay(record | {"moves": [*record["moves"], record["moves"][0]]}, "--json")
    refusal = json.loads(out)
    assert (status, refusal["move"]) == (2, len(record["moves"]) + 1)
    assert refusal["error"].endswith("The game is over.")


def test_it_goes_on_after_a_bad_file(tmp_path, record, capsys):
    (tmp_path / "good.json").write_text(json.dumps(record))
    assert main(["replay", str(tmp_path / "missing.json"), str(tmp_path / "good.json"), "--json"]) == 2
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert (list(first), second["asks"]) == (["error"], "over")


def damaged(content, chance):
    """One value somewhere inside is dropped, doubled or replaced."""
    if not isinstance(content, dict | list | tuple) or not content or chance.random() < 0.15:
        return chance.choice([None, -1, 0, 2, 9, 10**30, 1.5, "", "N", "loop", "\ud800", [], {}, [[0, 0]], True])
    if isinstance(content, dict):
        key = chance.choice(list(content))
        rest = {other: value for other, value in content.items() if other != key}
        return rest if chance.random() < 0.2 else rest | {key: damaged(content[key], chance)}
    items, index = list(content), chance.randrange(len(content))
    items[index : index + 1] = chance.choice([[], [items[index]] * 2, *[[damaged(items[index], chance)]] * 4])
    return items


def test_any_damage_gives_a_replay_or_a_refusal(replay, record, request, long):
    with_positions = sorted(request.config.rootpath.glob(f"tests/rules/records/{record['game']}-*.json"))
    sources, chance, statuses = [json.loads(path.read_text("utf-8")) for path in with_positions], Random(1), set()
    for _ in range(600 if long else 200):
        source = chance.choice([record, chance.choice(sources)])
        part = chance.choice([key for key in ("garden", "position", "moves") if key in source] + [None])
        content = source | {part: damaged(source[part], chance)} if part else damaged(source, chance)
        status, out, err = replay(content, *chance.choice([(), ("--json",)]))
        assert (status, bool(err)) in ((0, False), (2, True))
        assert out or err
        statuses.add(status)
    assert statuses == {0, 2}
