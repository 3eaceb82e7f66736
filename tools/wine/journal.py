"""A pytest plugin that notes each outcome at once, so that a run can go on after a test has hung or crashed."""

import faulthandler
import json
import os
from collections.abc import Iterator
from pathlib import Path

import pytest

VARIABLE = "TEST_JOURNAL"
SECONDS_FOR_A_TEST = 120
CRASHED = ("failed", "It hung or crashed.")


def read(journal: Path) -> dict[str, tuple[str, str]]:
    """The last outcome of each test, and the reason for it."""
    lines = journal.read_text("utf-8").splitlines() if journal.exists() else []
    return {test: (outcome, reason) for test, outcome, reason in map(json.loads, lines)}


def note(journal: Path, test: str, outcome: str, reason: str = "") -> None:
    with journal.open("a", encoding="utf-8") as file:
        print(json.dumps([test, outcome, reason]), file=file)


def _journal() -> Path:
    return Path(os.environ[VARIABLE])


def pytest_collectreport(report: pytest.CollectReport) -> None:
    if not report.passed:
        note(_journal(), report.nodeid, report.outcome, report.longreprtext)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    known = read(_journal())
    items[:] = [item for item in items if item.nodeid not in known]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Iterator[None]:
    note(_journal(), item.nodeid, *CRASHED)
    with _journal().with_suffix(".hangs").open("a") as stacks:
        faulthandler.dump_traceback_later(SECONDS_FOR_A_TEST, exit=True, file=stacks)
        try:
            return (yield)
        finally:
            faulthandler.cancel_dump_traceback_later()


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if report.when == "call" or not report.passed:
        note(_journal(), report.nodeid, report.outcome, report.longreprtext)
