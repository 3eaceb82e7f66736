"""What each card of Clover is called, and what it says."""

from game.i18n import N_, _
from game.rules.clover.cards import CARDS, Action, Colour
from game.rules.protocol import Card
from game.words.clover.help import LUCKY_RULE

COLOURS = {
    Colour.BLUE: N_("Blue"),
    Colour.RED: N_("Red"),
    Colour.ORANGE: N_("Orange"),
    Colour.PURPLE: N_("Purple"),
    Colour.YELLOW: N_("Yellow"),
    Colour.GREEN: N_("Green"),
}
ACTIONS = {
    Action.OPEN: N_("Play open"),
    Action.PICK: N_("Pick a card"),
    Action.GIVE: N_("Give a card"),
    Action.PASS: N_("Pass a card on"),
    Action.SKIP: N_("Skip a turn"),
    Action.REVERSE: N_("Change direction"),
    Action.HANDS: N_("Pass hand on"),
    Action.ARROWS: N_("Play there"),
}
_FIELD_RULES = {
    Action.OPEN: N_("While this card shows, all hands lie face up."),
    Action.PICK: N_("While this card shows, each turn begins with taking a card from a rival."),
    Action.GIVE: N_("While this card shows, each turn begins with giving a card to a rival."),
    Action.PASS: N_("While this card shows, each turn begins with everybody passing a card to the next player."),
    Action.ARROWS: N_("While this card shows, cards may only go on the piles that its arrows point at."),
}
_CLOVER_RULES = {
    Action.SKIP: N_("When you play it, the next player loses their turn."),
    Action.REVERSE: N_("When you play it, the direction of play turns round."),
    Action.HANDS: N_("When you play it, all hands move on by one seat."),
    Action.ARROWS: N_("When you play it, the next card must go on a pile that its arrows point at."),
}


def title_of(card: Card) -> str:
    kind = CARDS[card]
    if kind.colour is None:
        return _("The lucky clover")
    action = kind.field or kind.clover
    return f"{_(COLOURS[kind.colour])}: {_(ACTIONS[action])}" if action else _(COLOURS[kind.colour])


def rules_of(card: Card) -> str:
    kind = CARDS[card]
    if kind.colour is None:
        return _(LUCKY_RULE)
    if kind.field:
        return _(_FIELD_RULES[kind.field])
    return _(_CLOVER_RULES[kind.clover]) if kind.clover else _("No action. Play it when its colour does not show.")
