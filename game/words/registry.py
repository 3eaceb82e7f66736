"""The words of every game."""

from game.i18n import N_
from game.match.record import RecordError
from game.rules.croquet.balls import BACK_AND_FORTH, BOTH_ENDS
from game.words.clover import cards as clover_cards
from game.words.clover import help as clover_help
from game.words.clover import log as clover_log
from game.words.clover import stirs as clover_stirs
from game.words.croquet import cards as croquet_cards
from game.words.croquet import help as croquet_help
from game.words.croquet import log as croquet_log
from game.words.croquet import stirs as croquet_stirs
from game.words.kit import Variant, Words
from game.words.titles import TITLES

WORDS = {
    "croquet": Words(
        title=TITLES["croquet"],
        who_begins=N_("Who is most “blue”? They get the blue ball, and begin."),
        variants={
            BACK_AND_FORTH: Variant(
                N_("Back and forth"),
                N_("After the far peg, run the hoops again the other way, and finish where you began."),
            ),
            BOTH_ENDS: Variant(
                N_("From both ends"),
                N_("The game for up to six: every other player starts at the far peg, and runs the hoops in reverse."),
            ),
        },
        feats={"hoops": N_("Hoops"), "croquets": N_("Croquets"), "hedges": N_("In the hedge")},
        rule_card=croquet_help.RULE_CARD,
        tell=croquet_log.tell,
        sum_up=croquet_log.sum_up,
        stirs=croquet_stirs.stirs,
        objections=croquet_help.OBJECTIONS,
        reasons=croquet_help.REASONS,
        card_title=croquet_cards.title_of,
        card_rules=croquet_cards.rules_of,
    ),
    "clover": Words(
        title=TITLES["clover"],
        who_begins=N_("Who last found a four-leaf clover, or else is youngest?"),
        variants={},
        feats={},
        rule_card=clover_help.RULE_CARD,
        tell=clover_log.tell,
        sum_up=clover_log.sum_up,
        stirs=clover_stirs.stirs,
        objections=clover_help.OBJECTIONS,
        reasons=clover_help.REASONS,
        card_title=clover_cards.title_of,
        card_rules=clover_cards.rules_of,
        confide=clover_log.confide,
    ),
}


def explain(error: RecordError) -> str:
    """Why a record is refused, with the rules' objection in words."""
    objection = error.objection
    for words in WORDS.values():
        if objection is not None and objection in words.objections:
            return f"{error} {words.against(objection.name)}"
    return str(error)
