import pytest
from msgspec.structs import replace

from tests.positions import LAWN
from tools.puppet.rig import dealt


@pytest.fixture
def position():
    """A record at a position of the test's choosing. Hands are words; a level of None is a person."""

    def make(game, levels, hands, moves=(), open_hands=False, **parts):
        parts["hands"] = [hand.split() for hand in hands]
        if game == "croquet":
            parts.setdefault("balls", [{"at": [8 - 3 * seat, 20]} for seat in range(len(hands))])
        record = dealt(game, levels, open_hands=open_hands)
        return replace(record, position=parts, moves=tuple(moves), garden=LAWN if record.garden else None)

    return make
