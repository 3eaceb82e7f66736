"""What the statistics keep of a game of Croquet."""

from collections.abc import Sequence

from game.rules.croquet.events import CroquetTaken, HoopRuled, Rolled, Stop
from game.rules.protocol import Event, Seat


def count_feats(events: Sequence[Event], seat: Seat) -> dict[str, int]:
    feats = {"hoops": 0, "croquets": 0, "hedges": 0}
    for event in events:
        match event:
            case Rolled() if event.seat == seat:
                feats["hoops"] += len(event.hoops)
                feats["hedges"] += event.stop is Stop.HEDGE
            case HoopRuled() if event.seat == seat:
                feats["hoops"] += 1 if event.counts else -1
            case CroquetTaken() if event.seat == seat:
                feats["croquets"] += 1
    return feats
