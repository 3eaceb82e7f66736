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


def draw_effect(canvas: Canvas, display: Display[CloverShown], seat: Seat, card: Card, pile: Pile | None) -> None:
    """Whom its action would reach. Where arrows point is known only with the pile."""
    layout, shown, kind, craft = display.layout, display.shown, CARDS[card], Stagecraft(display)
    action, seats, step = kind.clover or kind.field, len(display.names), 1 if shown.clockwise else -1
    following, middle = craft.beside((seat + step) % seats), layout.board.center
    if action is None or len(shown.hands[seat]) == 1:
        return
    match action:
        case Action.SKIP | Action.PICK | Action.GIVE:
            draw_trail(canvas, middle, following, TINTS[action])
            draw_action(canvas, action, following, _SIGN)
        case Action.REVERSE:
            craft.circle(canvas, 0, not shown.clockwise)
        case Action.HANDS | Action.PASS:
            for each in range(seats):
                draw_trail(canvas, craft.beside(each), craft.beside((each + step) % seats), TINTS[action])
        case Action.OPEN:
            for each in range(seats):
                draw_action(canvas, action, craft.beside(each), _SIGN)
        case Action.ARROWS if pile is not None:
            craft.arrows(canvas, card, pile, 0.5)
    draw_action(canvas, action, middle, _SIGN)
