import pytest

from game.net import limits
from tests.net.tables import Table


@pytest.fixture
def open_table(home, caplog):
    """Takes the arguments of `host`."""
    tables = []

    def start(*arguments, **options):
        tables.append(Table(home, *arguments, **options))
        return tables[-1]

    yield start
    for table in tables:
        table.close()
    assert not caplog.get_records("call"), "an error has ended a visit"


@pytest.fixture
def nimble(monkeypatch):
    """Lets phones tap faster than any thumb."""
    monkeypatch.setattr(limits, "NOTES_A_SECOND", 1_000_000)
