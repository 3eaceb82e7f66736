"""Why a bot makes a move in Croquet, for a hint to put into words."""

from enum import Enum, auto


class Reason(Enum):
    WINS = auto()
    """The shot, step or slope brings the ball to its last peg."""
    SCORES = auto()
    """The shot, step, slope or `went-through` makes the ball's next hoop, or the far peg."""
    LINES_UP = auto()
    """From where the shot or placing leaves the ball, another card in the hand can make the next target."""
    ADVANCES = auto()
    """No target is within reach: the move leaves the ball best placed for the next one."""
    HITS_A_BALL = auto()
    """The shot or step hits a rival's ball, which earns a croquet."""
    SENDS_AWAY = auto()
    """The croquet, or its shot or step, sends the rival's ball away from its target."""
    NOT_WORTH_IT = auto()
    """The croquet is declined: it would cost more in cards or position than it harms the rival."""
    SPOILS = auto()
    """The red or blue card sets a rival back: their shot, hoop, hand or turn."""
    PROTECTS = auto()
    """The card cancels one that would do harm, or keeps the others from spoiling a good shot."""
    GAINS_A_TURN = auto()
    """The card gives an extra turn, or with luck costs somebody ahead a turn."""
    BETTER_CARDS = auto()
    """The card is traded for something more useful: `copy-shot`, `good-trick`, `elephant`."""
    LEAST_USEFUL = auto()
    """Of the cards in hand, the one discarded will be missed least."""
    SAVES_CARDS = auto()
    """Pass: the cards that could be played now will do more later."""
