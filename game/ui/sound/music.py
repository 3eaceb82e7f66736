"""What a scene can ask the band for."""

from enum import Enum, auto
from typing import NamedTuple


class Tune(Enum):
    TITLE = auto()
    GARDEN = auto()
    PICNIC = auto()
    WON = auto()
    LOST = auto()


class Music(NamedTuple):
    tune: Tune
    lifted: bool = False
    """Whether a quicker, higher part joins in."""
