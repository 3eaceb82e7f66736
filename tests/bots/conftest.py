import pytest

from game.bots.clover import hard as clover_hard
from game.bots.croquet import hard as croquet_hard


@pytest.fixture
def short_searches(monkeypatch: pytest.MonkeyPatch) -> None:
    for hard in (clover_hard, croquet_hard):
        monkeypatch.setattr(hard, "TRIALS", 12)
