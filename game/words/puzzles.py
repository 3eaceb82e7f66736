"""What a puzzle asks for, why an attempt failed, and what a solver may tell their friends."""

from collections.abc import Sequence
from datetime import date

from game.i18n import N_, _, ngettext
from game.puzzles.goals import PLAYER, Feat, PuzzleGoal
from game.puzzles.judging import Verdict
from game.rules.croquet import events
from game.rules.croquet.cards import DIVERSION
from game.rules.croquet.moves import Decline, Discard, Play, Shoot, TakeCroquet
from game.rules.protocol import Event, Move
from game.storage.puzzles import Effort
from game.words.croquet.cards import WORDINGS, point, title_of

_FEATS = {
    Feat.WIN: (N_("Win from here."), N_("The turn is over, and your ball is not home.")),
    Feat.OFF_THE_POST: (
        N_("Bounce off a post, and through your hoop."),
        N_("The turn is over, and no bounce off a post made your hoop."),
    ),
    Feat.OFF_THE_TREE: (
        N_("Bounce off the tree, and through your hoop."),
        N_("The turn is over, and no bounce off the tree made your hoop."),
    ),
    Feat.OFF_A_BALL: (
        N_("Bounce off a ball, and through your hoop."),
        N_("The turn is over, and no bounce off a ball made your hoop."),
    ),
    Feat.INTO_THE_POND: (
        N_("Croquet a rival into the pond."),
        N_("The turn is over, and you croqueted no ball into the pond."),
    ),
    Feat.OFF_THE_COURSE: (
        N_("Croquet a rival off the course."),
        N_("The turn is over, and you croqueted no ball off the course."),
    ),
}


def tell_goal(goal: PuzzleGoal) -> str:
    if goal.feat is Feat.HOOPS:
        return _("Make {count} hoops.").format(count=goal.count) if goal.count > 1 else _("Make your next hoop.")
    return _(_FEATS[goal.feat][0])


def tell_terms(goal: PuzzleGoal) -> str:
    if goal.despite:
        words = _("Do it before a rival’s turn, and in spite of “{card}”: {effect}.")
        return words.format(card=title_of(goal.despite), effect=_(WORDINGS[goal.despite].brief))
    return _("Do it before a rival’s turn.")


def why_failed(goal: PuzzleGoal, verdict: Verdict, hoops: int, told: Sequence[Event], names: Sequence[str]) -> str:
    if verdict is Verdict.LEFT_TO_LUCK:
        if any(isinstance(event, events.BeerFetched) for event in told):
            return _("That left it to the race for the beer, and luck does not count.")
        return _("That left it to a card that lay face down, and luck does not count.")
    if goal.feat is not Feat.HOOPS:
        shortfall = _(_FEATS[goal.feat][1])
    elif hoops > 0:
        shortfall = _("The turn is over, with {made} of {count} hoops made.").format(made=hoops, count=goal.count)
    else:
        shortfall = _("The turn is over, with no hoop made.")
    return f"{_mishap(told, names)} {shortfall}".strip()


def _mishap(told: Sequence[Event], names: Sequence[str]) -> str:
    """What spoilt the last shot, if anything did. A rival's card says more than where the ball went."""
    mishap = ""
    for event in reversed(told):
        match event:
            case events.TookEffect(seat, card) if seat != PLAYER:
                return _("{name} played “{card}”.").format(name=names[seat], card=title_of(card))
            case events.Cancelled(seat, card) if seat == PLAYER:
                return _("Your “{card}” was cancelled.").format(card=title_of(card))
            case events.Rolled(seat) if seat == PLAYER and event.ball.hedge:
                mishap = _("Your ball left the course.")
            case events.ShotDeclared():
                break
    return mishap


def tell_hint(moves: Sequence[Move]) -> str:
    match moves[0] if moves else None:
        case None:
            return _("It can no longer be done from here. Undo, or try again.")
        case Shoot(str(card), direction) if card != DIVERSION:
            return _("Shoot “{card}” {direction}, as shown.").format(card=title_of(card), direction=point(direction))
        case Play(card):
            return _("Play “{card}” now.").format(card=title_of(card))
        case Discard(card):
            return _("Discard “{card}”.").format(card=title_of(card))
        case TakeCroquet():
            return _("Croquet the ball this way.")
        case Decline():
            return _("Leave the ball where it is.")
        case Shoot():
            return _("Shoot this way.")
    return _("Shoot this way.") if moves[0].continues else _("Pass, and keep your cards for now.")


def tell_effort(effort: Effort) -> str:
    tries = ngettext("Solved in {count} try", "Solved in {count} tries", effort.tries).format(count=effort.tries)
    hints = ngettext("with {count} hint", "with {count} hints", effort.hints).format(count=effort.hints)
    helped = hints if effort.hints else _("with no hint")
    return f"{tries}, {helped}."


def line_to_share(day: date, effort: Effort, streak: int) -> str:
    """It tells nothing of the puzzle itself."""
    run = _("{count} days in a row!").format(count=streak) if streak > 1 else ""
    return f"Croquet & Clover {day.isoformat()}: {tell_effort(effort)} {run}".strip()
