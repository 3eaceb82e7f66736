"""What a red or blue card would do for a seat, in turns, whoever plays it."""

from collections.abc import Callable
from functools import partial

from game.bots.croquet.aiming import Lie
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.striking import lie_of, shot_cards
from game.bots.croquet.worth import WORTH, greens_in, room_in
from game.rules.croquet.balls import Ball, in_the_way
from game.rules.croquet.cards import DIVERSION, GREEN, Route, Window, straight
from game.rules.croquet.compass import Direction
from game.rules.croquet.strokes import NORTHWARDS, shot_directions
from game.rules.croquet.table import Link
from game.rules.protocol import Card, Seat

SLOPES = {"slope-se": straight(Direction.SE, 2), "slope-sw": straight(Direction.SW, 2)}

_TYPICAL_SHOTS = ("nice-shot", "tap")
"""Stand in for a hand that cannot be seen."""
_WITHIN_A_SHOT = 6
_RISK_OF_RED = 0.35
_LOST_HAND = 0.3
_CHANCE_TO_SCORE = 0.25
"""What an extra turn gains besides when a target is near: rivals have no turn in which to draw red cards."""
_WELL_BEHIND = 1.5
_BEER_FOR_THE_LEADER = 0.15
_FRESH_CARD = 0.3
_NEED_FOR_GREEN = 1.0


def effect_of(outlook: Outlook, link: Link) -> float:
    return _EFFECTS[link.card](outlook, link)


def _lie(outlook: Outlook, seat: Seat) -> Lie:
    """A ball as its owner sees it."""
    table = outlook.table
    earns = seat == table.turn.seat and not (table.croqueting or table.turn.cut_short)
    return Lie(outlook.charts[seat], outlook.ball(seat), in_the_way(table.balls, seat), earns=earns)


def _reroute(outlook: Outlook, route: Route) -> float:
    table = outlook.table
    if table.turn.cut_short:
        return 0.0
    lie = _lie(outlook, table.stroke.ball)
    return outlook.stake(table.stroke.ball) * (lie.cost(lie.roll(table.stroke.route)) - lie.cost(lie.roll(route)))


def _shorten(fields: int, outlook: Outlook, _: Link) -> float:
    direction = outlook.table.stroke.direction
    assert direction is not None
    return _reroute(outlook, straight(direction, fields))


def _hole(outlook: Outlook, link: Link) -> float:
    return _reroute(outlook, outlook.table.stroke.route[: link.aimed_at + 1])


def _ouch(outlook: Outlook, _: Link) -> float:
    if outlook.table.window is Window.PLACED:
        return outlook.stake(outlook.table.stroke.ball)
    return _reroute(outlook, ())


def _slope(outlook: Outlook, link: Link) -> float:
    lie = _lie(outlook, link.aimed_at)
    saved = outlook.to_go(link.aimed_at) - lie.cost(lie.roll(SLOPES[link.card]))
    return outlook.stake(link.aimed_at) * saved


def _rule_progress(outlook: Outlook, seat: Seat, progress: int) -> float:
    lie = _lie(outlook, seat)
    shots = lie.earns * (1 if progress > lie.ball.progress else -1)
    saved = outlook.to_go(seat) - lie.chart.to_go[Ball(lie.ball.at, progress, lie.ball.hedge)] + shots
    return outlook.stake(seat) * saved


def _went_around(outlook: Outlook, link: Link) -> float:
    return _rule_progress(outlook, link.aimed_at, outlook.table.hoops_gained(link.aimed_at)[-1])


def _went_through(outlook: Outlook, link: Link) -> float:
    return _rule_progress(outlook, link.aimed_at, outlook.ball(link.aimed_at).progress + 1)


def _not_your_turn(outlook: Outlook, _: Link) -> float:
    table, active = outlook.table, outlook.table.turn.seat
    shots = table.turn.shots + (table.window is Window.READY)
    if table.window is Window.AFTER and not table.croqueting:
        shots += len(table.hoops_gained(active))
    stopped = _reroute(outlook, ()) if table.window is Window.DECLARED else 0.0
    return stopped - outlook.stake(active) * shots


def _taking(outlook: Outlook, seat: Seat, card: Card) -> float:
    need = (1 - room_in(outlook.hand)) * _NEED_FOR_GREEN if seat == outlook.seat and card in GREEN else 0.0
    return outlook.stake(seat) * (outlook.worth[card] + need)


def _copy_shot(outlook: Outlook, link: Link) -> float:
    assert outlook.table.stroke.card is not None
    return _taking(outlook, link.seat, outlook.table.stroke.card)


def _good_trick(outlook: Outlook, link: Link) -> float:
    table = outlook.table
    return _taking(outlook, link.seat, table.played[-1 - len(table.chain)])


def _beer(outlook: Outlook, _: Link) -> float:
    """The race is a lottery, which only suits a player who is behind."""
    return _BEER_FOR_THE_LEADER * (outlook.to_go(outlook.seat) - outlook.best_rival) / _WELL_BEHIND


def _is_about_to_shoot(outlook: Outlook) -> bool:
    table = outlook.table
    return table.window is Window.READY and not (table.turn.cut_short or outlook.ball(table.turn.seat).hedge)


def _likely_shots(outlook: Outlook) -> list[Card | None]:
    """The active player's shots, without a diversion, which takes too long to plan in a window."""
    if outlook.table.turn.seat != outlook.seat:
        return list(_TYPICAL_SHOTS)
    return [card for card in shot_cards(outlook.hand) if card != DIVERSION] or list(_TYPICAL_SHOTS)


def _concentration(outlook: Outlook, link: Link) -> float:
    if link.seat != outlook.seat or not _is_about_to_shoot(outlook):
        return 0.0
    lie = lie_of(outlook, link.seat)._replace(appeals=False)
    aim = lie.best(_likely_shots(outlook), shot_directions(outlook.table))
    scores = aim.leg.ball.progress > lie.ball.progress
    return _RISK_OF_RED * (outlook.to_go(link.seat) - aim.cost) * scores


def _getting_hard(outlook: Outlook, _: Link) -> float:
    if not _is_about_to_shoot(outlook):
        return 0.0
    active, cards = outlook.table.turn.seat, _likely_shots(outlook)
    lie = _lie(outlook, active)
    return outlook.stake(active) * (lie.best(cards).cost - lie.best(cards, NORTHWARDS).cost)


def _extra_turn(outlook: Outlook, link: Link) -> float:
    table = outlook.table
    if link.seat == outlook.seat and not table.chain and (table.turn.seat, table.window) != (link.seat, Window.AFTER):
        return 0.0
    is_near = outlook.charts[link.seat].distance(outlook.ball(link.seat)) <= _WITHIN_A_SHOT
    return outlook.stake(link.seat) * (1 + is_near * _CHANCE_TO_SCORE)


def _dog(outlook: Outlook, _: Link) -> float:
    active = outlook.table.turn.seat
    if not outlook.table.hands[active]:
        return 0.0
    lost = _LOST_HAND
    if _is_about_to_shoot(outlook):
        lie = _lie(outlook, active)
        lost += lie.best([None]).cost - lie.best(_likely_shots(outlook)).cost
    return -outlook.stake(active) * lost


def _elephant(outlook: Outlook, link: Link) -> float:
    if link.seat != outlook.seat or outlook.table.turn.seat != link.seat or not _is_about_to_shoot(outlook):
        return 0.0
    poorest = sorted(WORTH[card] for card in outlook.hand if card != link.card)[:2]
    return 2 * _FRESH_CARD - sum(poorest) if greens_in(outlook.hand) else _NEED_FOR_GREEN


_EFFECTS: dict[Card, Callable[[Outlook, Link], float]] = {
    "weakling": partial(_shorten, 1),
    "feeble": partial(_shorten, 2),
    "no-go": partial(_shorten, 0),
    "hole": _hole,
    "ouch": _ouch,
    "slope-se": _slope,
    "slope-sw": _slope,
    "went-around": _went_around,
    "went-through": _went_through,
    "not-your-turn": _not_your_turn,
    "copy-shot": _copy_shot,
    "good-trick": _good_trick,
    "beer": _beer,
    "concentration": _concentration,
    "getting-hard": _getting_hard,
    "extra-turn": _extra_turn,
    "dog": _dog,
    "elephant": _elephant,
}
