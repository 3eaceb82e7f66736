import pytest


@pytest.fixture
def actions(rig):
    """What the input becomes. No scene gets any of it."""
    taken = []
    rig.stage.intercept = lambda action: not taken.append(action)
    return taken
