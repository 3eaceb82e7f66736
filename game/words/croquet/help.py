"""What Croquet says to help: why not, why so, and the rule card."""

from game.bots.croquet.reasons import Reason
from game.i18n import N_, _
from game.rules.croquet.events import Rolled, Stop
from game.rules.croquet.objections import Objection
from game.words.kit import Rule

OBJECTIONS = {
    Objection.OTHER_DECISION: N_("Something else must be decided first."),
    Objection.GAME_OVER: N_("The game is over."),
    Objection.NOT_YOUR_DECISION: N_("It is another player’s decision."),
    Objection.NOT_IN_HAND: N_("That card is not in the hand."),
    Objection.NOT_A_SHOT: N_("Only a green card can be shot."),
    Objection.ONLY_A_SHOT: N_("A green card is for your own stroke."),
    Objection.HOLDS_GREEN: N_("A Little Quiet One is not allowed with a green card in hand."),
    Objection.MUST_GO_NORTH: N_("The next direction must be NW, N or NE."),
    Objection.DIRECTION_DECLARED: N_("A croquet goes in the direction that was declared."),
    Objection.FIELD_NOT_FREE: N_("That field is not free."),
    Objection.CONCENTRATION: N_("Nobody may interrupt for the rest of the turn."),
    Objection.BALL_LIFTED: N_("A ball is home, and only “It Went Around” can stop it."),
    Objection.WRONG_WINDOW: N_("This is not that card’s moment."),
    Objection.NOTHING_TO_ANSWER: N_("There is no card to answer."),
    Objection.CANNOT_CANCEL: N_("It cannot cancel that card."),
    Objection.ONLY_ANSWERS: N_("Only a card that cancels can be played now."),
    Objection.OWN_CARD: N_("You cannot answer your own card."),
    Objection.NO_SHOT_CARD: N_("It cannot touch a Little Quiet One."),
    Objection.ALREADY_TAMPERED: N_("This stroke has been spoilt already."),
    Objection.NO_CROQUET: N_("It needs a croquet."),
    Objection.NO_HOLE: N_("This route has no green field to stop on."),
    Objection.NO_BALL_MOVED: N_("It needs a ball on the course that has just moved."),
    Objection.NO_HOOP_MADE: N_("It needs a hoop that was just made."),
    Objection.NO_HOOP_TOUCHED: N_("It needs a ball that just touched or flew over its next hoop."),
    Objection.WRONG_TARGET: N_("The card cannot be played on that."),
    Objection.OWN_TURN: N_("It is for a rival’s turn."),
    Objection.NOT_OWN_TURN: N_("It is for your own turn."),
    Objection.ONCE_A_TURN: N_("The turn is cut short already."),
    Objection.NOTHING_TO_TAKE: N_("There is no card on the table to take."),
    Objection.TOO_FEW_CARDS: N_("It needs two other cards in your hand."),
}

REASONS = {
    Reason.WINS: N_("This brings your ball home."),
    Reason.SCORES: N_("This scores: it makes your next hoop or peg."),
    Reason.LINES_UP: N_("From there, another of your cards can make your next hoop or peg."),
    Reason.ADVANCES: N_("Nothing scores yet, and this leaves your ball best placed."),
    Reason.HITS_A_BALL: N_("This hits a rival’s ball, which earns you a croquet."),
    Reason.SENDS_AWAY: N_("This sends your rival away from where they must go."),
    Reason.NOT_WORTH_IT: N_("Leave it: a croquet would cost you more than your rival."),
    Reason.SPOILS: N_("This card sets a rival back."),
    Reason.PROTECTS: N_("This card keeps you from harm."),
    Reason.GAINS_A_TURN: N_("This card should gain you a turn."),
    Reason.BETTER_CARDS: N_("This card can be traded for something better."),
    Reason.LEAST_USEFUL: N_("You will miss this card least."),
    Reason.SAVES_CARDS: N_("Pass: your cards will do more later."),
}


def caveat_of(leg: Rolled) -> str:
    """In the place of a hint's reason, which would praise a shot that goes wrong."""
    if leg.hoops or leg.made_peg or leg.stop in (Stop.REST, Stop.BALL):
        return ""
    return _("This shot does not run clear, but your other shots look worse.")


RULE_CARD = (
    Rule(
        N_("The race"),
        N_("Run the hoops in their order, the way of the arrow. Then hit the goal peg first to win."),
        "went-through",
    ),
    Rule(
        N_("Your turn"),
        N_("Play a green card in one of eight directions. Each hoop earns an extra shot. Then draw up to six."),
        "nice-shot",
    ),
    Rule(
        N_("Blue fields"),
        N_("Over a blue field the ball is in the air. It hits nothing there, and makes no hoop."),
        "loop",
    ),
    Rule(
        N_("Reflections"),
        N_("A ball that hits a post, peg, tree or ball bounces off, as the icon on the top card of the pile says."),
        "crooked-left",
    ),
    Rule(
        N_("Croqueting"),
        N_("If your shot hits a ball, you may put yours beside it, and shoot theirs away with a card."),
        "ouch",
    ),
    Rule(N_("The hedge"), N_("A ball that leaves the course must be fetched, and that costs a shot."), "slope-se"),
    Rule(
        N_("No green card?"),
        N_("Play a Little Quiet One: two fields, at the cost of your whole hand. You draw in your next turn."),
        "quiet",
    ),
    Rule(
        N_("Red and blue cards"),
        N_("Play them in anybody’s turn, when they glow. Pick one early, and it waits for its moment."),
        "weakling",
    ),
    Rule(
        N_("Answers"),
        N_("A rival may cancel your card at once, and their answer may be cancelled in its turn."),
        "club",
    ),
)
