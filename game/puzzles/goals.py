"""What a puzzle asks for. It must be done before a rival's turn comes."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.protocol import Card, Seat

PLAYER: Seat = 0


class Feat(StrEnum):
    HOOPS = auto()
    WIN = auto()
    OFF_THE_POST = "off-the-post"
    OFF_THE_TREE = "off-the-tree"
    OFF_A_BALL = "off-a-ball"
    INTO_THE_POND = "into-the-pond"
    OFF_THE_COURSE = "off-the-course"


class PuzzleGoal(Struct, frozen=True, omit_defaults=True):
    feat: Feat
    count: Annotated[int, Meta(ge=1)] = 1
    """How many hoops, for `HOOPS`."""
    despite: Card | None = None
    """The rival's card that the goal warns of."""
