"""Why a bot makes a move in Clover, for a hint to put into words."""

from enum import Enum, auto


class Reason(Enum):
    WINS = auto()
    """Playing or giving this card empties the hand."""
    SHEDS = auto()
    """The play gets rid of a card, and leaves the best hand and table."""
    FREES_A_COLOUR = auto()
    """The play covers a colour that the hand still holds, so that it can be played later."""
    HINDERS = auto()
    """The play makes it harder for a rival who is close to winning."""
    BETTER_HAND = auto()
    """The play passes the hands on, and brings a smaller one."""
    CANNOT_PLAY = auto()
    """Draw: no card in the hand can be played."""
    BIDES_TIME = auto()
    """Draw, although a card could be played: every play would do more harm than good."""
    SAFEST_PICK = auto()
    """The pick takes from a rival who is far from winning, since losing a card helps them."""
    USEFUL_PICK = auto()
    """The pick takes a card that lies open and can be played at once."""
    BURDENS_LEADER = auto()
    """The gift goes to the rival who is closest to winning, among those who can be given it."""
    LEAST_USEFUL = auto()
    """Of the cards in hand, the one handed on will be missed least."""
    LUCK_PROTECTS = auto()
    """Showing the lucky clover wards off the skip or the gift, or keeps the hand closed."""
    KEEPS_SECRET = auto()
    """Pass: the lucky clover is worth more unseen."""
