import pytest

from game.storage.scribe import Scribe


@pytest.fixture
def scribe(home):
    scribe = Scribe(home)
    yield scribe
    scribe.flush()
