"""The moments that have a sound."""

from enum import Enum, auto


class Cue(Enum):
    MOVE = auto()
    CONFIRM = auto()
    BACK = auto()
    REFUSE = auto()
    NOTICE = auto()
    YOUR_TURN = auto()

    CARD_DRAW = auto()
    CARD_PLAY = auto()
    CARD_SLAP = auto()
    CARD_FLIP = auto()
    SHUFFLE = auto()
    CANCEL = auto()

    MALLET = auto()
    BALL = auto()
    POST = auto()
    TREE = auto()
    HOOP = auto()
    FORE = auto()
    LAND = auto()
    LEAVES = auto()
    SPLASH = auto()

    DOG = auto()
    ELEPHANT = auto()
    BEER = auto()
    CALL = auto()
    WAIT = auto()
    LOOK_BACK = auto()
    SKIP = auto()
    REVERSE = auto()
    LUCKY = auto()
    FANFARE = auto()
