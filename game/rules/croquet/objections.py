"""The reasons why a move of Croquet may not be made."""

from enum import Enum, auto


class Objection(Enum):
    """From the most general to the most telling."""

    OTHER_DECISION = auto()
    GAME_OVER = auto()
    NOT_YOUR_DECISION = auto()
    NOT_IN_HAND = auto()
    NOT_A_SHOT = auto()
    ONLY_A_SHOT = auto()
    HOLDS_GREEN = auto()
    MUST_GO_NORTH = auto()
    DIRECTION_DECLARED = auto()
    FIELD_NOT_FREE = auto()
    CONCENTRATION = auto()
    BALL_LIFTED = auto()
    WRONG_WINDOW = auto()
    NOTHING_TO_ANSWER = auto()
    CANNOT_CANCEL = auto()
    ONLY_ANSWERS = auto()
    OWN_CARD = auto()
    NO_SHOT_CARD = auto()
    ALREADY_TAMPERED = auto()
    NO_CROQUET = auto()
    NO_HOLE = auto()
    NO_BALL_MOVED = auto()
    NO_HOOP_MADE = auto()
    NO_HOOP_TOUCHED = auto()
    WRONG_TARGET = auto()
    OWN_TURN = auto()
    NOT_OWN_TURN = auto()
    ONCE_A_TURN = auto()
    NOTHING_TO_TAKE = auto()
    TOO_FEW_CARDS = auto()
