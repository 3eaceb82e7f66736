"""What Clover says to help: why not, why so, and the rule card."""

from game.bots.clover.reasons import Reason
from game.i18n import N_
from game.rules.clover.choices import Objection
from game.words.kit import Rule

OBJECTIONS = {
    Objection.OTHER_DECISION: N_("Something else must be decided first."),
    Objection.GAME_OVER: N_("The game is over."),
    Objection.NOT_YOUR_DECISION: N_("It is another player’s decision."),
    Objection.NOT_IN_HAND: N_("That card is not in the hand."),
    Objection.COLOUR_SHOWS: N_("That colour shows already. Play one that is on none of the four piles."),
    Objection.GREEN_ARROWS: N_("The green arrows point at another pile."),
    Objection.YELLOW_ARROWS: N_("The yellow arrows point at another pile."),
    Objection.NOTHING_TO_DRAW: N_("There is nothing to draw, so you must play."),
    Objection.NOT_A_RIVAL: N_("Choose one of your rivals."),
    Objection.GIFT_REFUSED: N_("That player has shown the lucky clover. Choose another."),
    Objection.HAND_IS_OPEN: N_("That hand is open, so name the card."),
    Objection.HAND_IS_CLOSED: N_("That hand is closed, so no card can be named."),
}

REASONS = {
    Reason.WINS: N_("This empties your hand."),
    Reason.SHEDS: N_("This sheds a card, and leaves you the best hand and table."),
    Reason.FREES_A_COLOUR: N_("This covers a colour that you hold, so you can play it later."),
    Reason.HINDERS: N_("This hinders a rival who is close to winning."),
    Reason.BETTER_HAND: N_("This passes the hands on, and brings you a smaller one."),
    Reason.CANNOT_PLAY: N_("Draw: none of your cards can be played."),
    Reason.BIDES_TIME: N_("Draw: every play would do you more harm than good."),
    Reason.SAFEST_PICK: N_("Losing a card helps a rival, so take from one who is far from winning."),
    Reason.USEFUL_PICK: N_("You can play this card at once."),
    Reason.BURDENS_LEADER: N_("Give it to the rival who is closest to winning."),
    Reason.LEAST_USEFUL: N_("You will miss this card least."),
    Reason.LUCK_PROTECTS: N_("Show the lucky clover: it protects you, and you keep it."),
    Reason.KEEPS_SECRET: N_("Pass: the lucky clover is worth more unseen."),
}

LUCKY_RULE = N_("It goes on any colour. Show it, and keep it, to stop a skip or a gift, or to keep your hand closed.")
RULE_CARD = (
    Rule(N_("The aim"), N_("Be the first with an empty hand, however that comes about."), "green"),
    Rule(
        N_("Your turn"), N_("Carry out the field actions that show. Then play a card on any pile, or draw one."), "blue"
    ),
    Rule(
        N_("Colours"),
        N_("Your card’s colour must differ from all four that show, also from the one that you cover."),
        "red",
    ),
    Rule(
        N_("Field actions"),
        N_("An icon in the coloured field works in every turn until its card is covered."),
        "orange-give",
    ),
    Rule(
        N_("Pick, give, pass, open"),
        N_("Take a rival’s card; give one away; all pass one on; or all hands lie face up."),
        "red-pick",
    ),
    Rule(
        N_("Clover actions"),
        N_("An icon on the clover works once: skip the next player, turn round, or pass all hands on."),
        "purple-skip",
    ),
    Rule(
        N_("Yellow arrows"),
        N_("While they show, cards may only go on the piles that they point at."),
        "yellow-here-next",
    ),
    Rule(
        N_("Green arrows"), N_("The next card must go where they point, whatever the yellow ones say."), "green-across"
    ),
    Rule(N_("The lucky clover"), LUCKY_RULE, "lucky"),
)
