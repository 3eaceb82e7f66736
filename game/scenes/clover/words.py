"""All that Clover says: its cards, its log, why not, why so, and the rule card."""

from collections.abc import Sequence

from game.bots.clover.reasons import Reason
from game.i18n import N_, _, ngettext
from game.match.match import Match
from game.rules.clover import events
from game.rules.clover.cards import CARDS, Action, Colour
from game.rules.clover.choices import Objection
from game.rules.protocol import HIDDEN, Card, Event, Seat
from game.scenes.table.edition import Rule
from game.scenes.table.log_words import tell_common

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
_LUCK = {
    Action.SKIP: N_("{name} shows the lucky clover, and is not skipped."),
    Action.GIVE: N_("{name} shows the lucky clover, and refuses the gift."),
    Action.OPEN: N_("{name} shows the lucky clover, and keeps their hand closed."),
}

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
    Rule(
        N_("The lucky clover"),
        N_("It goes on any colour. Show it, and keep it, to stop a skip or a gift, or to keep your hand closed."),
        "lucky",
    ),
)


def title_of(card: Card) -> str:
    kind = CARDS[card]
    if kind.colour is None:
        return _("The lucky clover")
    action = kind.field or kind.clover
    return f"{_(COLOURS[kind.colour])}: {_(ACTIONS[action])}" if action else _(COLOURS[kind.colour])


def rules_of(card: Card) -> str:
    kind = CARDS[card]
    if kind.colour is None:
        return _(RULE_CARD[-1].text)
    if kind.field:
        return _(_FIELD_RULES[kind.field])
    return _(_CLOVER_RULES[kind.clover]) if kind.clover else _("No action. Play it when its colour does not show.")


def sum_up(match: Match, seat: Seat) -> str:
    count = len(match.state.view(seat).hand)
    return ngettext("{count} card left", "{count} cards left", count).format(count=count)


def tell(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Laid(seat, card):
            return _("{name} plays “{card}”.").format(name=names[seat], card=title_of(card))
        case events.CardMoved():
            return _moved(event, names)
        case events.PassedOn():
            return _("Everybody passes a card on.")
        case events.HandsMoved():
            return _("All hands move on by one seat.")
        case events.Reversed(clockwise):
            return _("Play now goes clockwise.") if clockwise else _("Play now goes anticlockwise.")
        case events.LuckShown(seat, against):
            return _(_LUCK[against]).format(name=names[seat])
        case events.DrewNothing(seat):
            return _("{name} cannot play, and there is nothing to draw.").format(name=names[seat])
    return tell_common(event, names)


def _moved(event: events.CardMoved, names: Sequence[str]) -> str:
    seen = event.card != HIDDEN
    if event.action is Action.PICK:
        sentence = _("{target} takes “{card}” from {source}.") if seen else _("{target} takes a card from {source}.")
    else:
        sentence = _("{source} gives “{card}” to {target}.") if seen else _("{source} gives a card to {target}.")
    return sentence.format(source=names[event.source], target=names[event.target], card=seen and title_of(event.card))
