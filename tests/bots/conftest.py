import pytest


@pytest.fixture
def short_searches(monkeypatch: pytest.MonkeyPatch) -> None:
    for game in ("clover", "croquet"):
        for level in ("hard", "expert"):
            monkeypatch.setattr(f"game.bots.{game}.{level}.TRIALS", 12 if level == "hard" else 2)
    monkeypatch.setattr("game.bots.croquet.expert.QUICK_TRIALS", 2)
