"""The tests under wine, one folder at a time."""

import sys
from collections import Counter
from pathlib import Path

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
    variables = {journal.VARIABLE: on_windows(record)}
    for path in paths or _all_tests(checkout):
        pytest = ["-m", "pytest", "-p", journal.__name__, "-q", "--tb=short", "--continue-on-collection-errors", path]
        noted = None
        # A test that hangs ends its process, and the next one takes up the rest.
        while noted != (noted := journal.read(record)):
            if bottle.run(bottle.python, *pytest, cwd=checkout, variables=variables) in (0, 5):
                break
    outcomes = Counter(outcome for outcome, _ in journal.read(record).values())
    print(", ".join(f"{outcomes[outcome]} {outcome}" for outcome in ("passed", "skipped", "failed")))
    if outcomes["failed"] or not outcomes["passed"]:
        sys.exit(f"The reasons are in {record}.")


def _all_tests(checkout: Path) -> list[str]:
    names = {path.relative_to(checkout / "tests").parts[0] for path in checkout.glob("tests/**/test_*.py")}
    return [f"tests/{name}" for name in (*_NEAREST_THE_SYSTEM, *sorted(names.difference(_NEAREST_THE_SYSTEM)))]
