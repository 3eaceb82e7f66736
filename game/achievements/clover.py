"""The deeds of Clover."""

from collections.abc import Sequence
from itertools import pairwise

from game.achievements.showing import DeedCounter, Showing
from game.rules.clover.cards import LUCKY
from game.rules.clover.events import CardMoved, HandsMoved, Laid, LuckShown
from game.rules.protocol import Drew, Event


def _last_card(events: Sequence[Event]) -> Laid | CardMoved | None:
    return next((event for event in reversed(events) if isinstance(event, Laid | CardMoved)), None)


def _won_with_luck(showing: Showing) -> int:
    return showing.won and isinstance(last := _last_card(showing.events), Laid) and last.card == LUCKY


def _won_without_laying(showing: Showing) -> int:
    return showing.won and isinstance(_last_card(showing.events), CardMoved)


def _won_without_drawing(showing: Showing) -> int:
    """The deal is a draw too."""
    draws = sum(isinstance(event, Drew) and event.seat == showing.seat for event in showing.events)
    return showing.won_from_the_deal and draws == 1


def _luck_shown(showing: Showing) -> int:
    return sum(isinstance(event, LuckShown) and event.seat == showing.seat for event in showing.events)


def _last_cards_taken_over(showing: Showing) -> int:
    seat = showing.seat
    return sum(
        isinstance(laid, Laid)
        and laid.seat == seat
        and isinstance(moved, HandsMoved)
        and len(moved.hands[seat]) == 1 < len(moved.hands[(seat + moved.step) % len(moved.hands)])
        for laid, moved in pairwise(showing.events)
    )


def _hand_overcome(showing: Showing) -> int:
    if not showing.won_from_the_deal:
        return 0
    seat, held, most = showing.seat, 0, 0
    for event in showing.events:
        match event:
            case Drew() if event.seat == seat:
                held += len(event.cards)
            case Laid() if event.seat == seat:
                held -= 1
            case CardMoved():
                held += (event.target == seat) - (event.source == seat)
            case HandsMoved():
                held = len(event.hands[seat])
        most = max(most, held)
    return most


DEEDS: dict[str, DeedCounter] = {
    "won-with-luck": _won_with_luck,
    "won-without-laying": _won_without_laying,
    "won-without-drawing": _won_without_drawing,
    "luck-shown": _luck_shown,
    "last-cards-taken-over": _last_cards_taken_over,
    "hand-overcome": _hand_overcome,
}
