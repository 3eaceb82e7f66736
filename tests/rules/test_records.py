"""One record for each rule. The expected states come from a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

from game.cli import main

RECORDS = sorted((Path(__file__).parent / "records").glob("*.json"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_it_replays_to_the_expected_state(path, capsys):
    expected = json.loads(path.read_text("utf-8"))["expect"]
    status = main(["replay", str(path), "--json"])
    found = json.loads(capsys.readouterr().out)
    assert {key: found.get(key) for key in expected} == expected
    assert status == (2 if "move" in expected else 0)
