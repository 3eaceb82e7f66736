"""What a card would do, shown before it is laid."""

from collections.abc import Iterable

from game.art.clover.signs import TINTS, draw_action, draw_medal, draw_trail
from game.rules.clover.cards import CARDS, PILES, Action, Pile
from game.rules.protocol import Card, Seat
from game.scenes.clover.layout import mark_spot, pile_pose, pile_rect
from game.scenes.clover.stagecraft import Stagecraft
from game.scenes.table.display import Display
from game.ui.canvas import Canvas
from game.ui.palette import CORAL, SUN
from game.wire.clover.shown import CloverShown

_SIGN = 56


def draw_places(canvas: Canvas, display: Display[CloverShown], piles: Iterable[Pile]) -> None:
    for pile in piles:
        rect = pile_rect(pile_pose(display.layout, pile))
        canvas.halo(rect, 20, SUN, 255)
        canvas.box(rect.inflate(10, 10), SUN, 13, outline=5)


def draw_obstacle(canvas: Canvas, display: Display[CloverShown], card: Card) -> None:
    """Marks the pile that already shows a card's colour."""
    for pile in PILES:
        if CARDS[display.shown.showing[pile]].colour is CARDS[card].colour:
            draw_medal(canvas, "close", mark_spot(display.layout, pile), 46, CORAL)


def draw_ways(canvas: Canvas, display: Display[CloverShown], seat: Seat, card: Card) -> None:
    """Where play or cards would go. It lies beneath the piles, to hide none of them."""
    craft, action = Stagecraft(display), _action_of(display, seat, card)
    if action is Action.REVERSE:
        craft.circle(canvas, 0, not display.shown.clockwise)
    elif action in (Action.HANDS, Action.PASS):
        for each in range(len(display.names)):
            draw_trail(canvas, craft.beside(each), craft.beside(_after(display, each)), TINTS[action])


def draw_effect(canvas: Canvas, display: Display[CloverShown], seat: Seat, card: Card, pile: Pile | None) -> None:
    """Whom its action would reach. Where arrows point is known only with the pile."""
    craft, action = Stagecraft(display), _action_of(display, seat, card)
    if action is None:
        return
    if action is Action.ARROWS and pile is not None:
        craft.arrows(canvas, card, pile, 0.5)
    elif action in (Action.SKIP, Action.PICK, Action.GIVE):
        draw_action(canvas, action, craft.beside(_after(display, seat)), _SIGN)
    elif action in (Action.OPEN, Action.HANDS, Action.PASS):
        for each in range(len(display.names)):
            draw_action(canvas, action, craft.beside(each), _SIGN)
    draw_action(canvas, action, display.layout.board.center, _SIGN)


def _action_of(display: Display[CloverShown], seat: Seat, card: Card) -> Action | None:
    """The last card wins before it acts."""
    return None if len(display.shown.hands[seat]) == 1 else CARDS[card].clover or CARDS[card].field


def _after(display: Display[CloverShown], seat: Seat) -> Seat:
    return (seat + (1 if display.shown.clockwise else -1)) % len(display.names)
