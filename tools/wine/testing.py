"""The tests under wine, one folder at a time."""

import sys
from collections import Counter
from pathlib import Path

from pytest import ExitCode

from tools.wine import journal
from tools.wine.bottle import Bottle, on_windows

_NEAREST_THE_SYSTEM = ("storage", "cli", "match", "gardens", "workshop", "net", "ui")


def run_tests(bottle: Bottle, paths: list[str], resume: bool) -> None:
    """Resuming keeps what has passed or been skipped, and runs the rest."""
    record, checkout = bottle.folder / "tests.jsonl", bottle.copy_checkout("tested")
    earlier = journal.read(record) if resume else {}
    record.write_text("")
    for test, (outcome, reason) in earlier.items():
        if outcome != "failed":
            journal.note(record, test, outcome, reason)
    for path in paths or _all_tests(checkout):
        _run_to_the_end(bottle, checkout, path, record)
    outcomes = Counter(outcome for outcome, _ in journal.read(record).values())
    print(", ".join(f"{outcomes[outcome]} {outcome}" for outcome in ("passed", "skipped", "failed")))
    if outcomes["failed"] or not outcomes["passed"]:
        sys.exit(f"The reasons are in {record}.")


def _run_to_the_end(bottle: Bottle, checkout: Path, path: str, record: Path) -> None:
    """A test that hangs ends its process, and the next process takes up the rest."""
    pytest = ["-m", "pytest", "-p", journal.__name__, "-q", "--tb=short", "--continue-on-collection-errors", path]
    before = journal.read(record)
    status = bottle.run(bottle.python, *pytest, cwd=checkout, variables={journal.VARIABLE: on_windows(record)})
    news = [outcome for test, outcome in journal.read(record).items() if test not in before]
    if journal.CRASHED in news:
        _run_to_the_end(bottle, checkout, path, record)
    elif not news and status != ExitCode.NO_TESTS_COLLECTED:
        sys.exit(f"The tests in {path} could not be run.")


def _all_tests(checkout: Path) -> list[str]:
    names = {path.relative_to(checkout / "tests").parts[0] for path in checkout.glob("tests/**/test_*.py")}
    return [f"tests/{name}" for name in (*_NEAREST_THE_SYSTEM, *sorted(names.difference(_NEAREST_THE_SYSTEM)))]
