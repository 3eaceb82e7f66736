"""Sound play on one's own turn: placing, shots, the steps of a diversion, and croquets."""

from collections.abc import Sequence
from functools import partial

from game.bots.croquet.aiming import Aim, Lie, by_cost
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.reasons import Reason
from game.bots.croquet.worth import greens_in
from game.bots.protocol import Choice
from game.rules.croquet.balls import Ball, in_the_way
from game.rules.croquet.cards import DIVERSION, DIVERSION_STEPS
from game.rules.croquet.compass import Direction, Field, neighbour
from game.rules.croquet.events import Stop
from game.rules.croquet.moves import Decline, Divert, Place, Shoot, TakeCroquet
from game.rules.croquet.strokes import croquet_fields, shot_directions
from game.rules.croquet.turns import free_sides
from game.rules.protocol import Card, Seat

CROQUET_GAIN = 0.6
QUIET_COST = 0.5
"""A Little Quiet One costs the hand, and leaves none until the next turn."""

_SECOND_LOOKS = 5
"""How many of the best shots are looked at together with the next one."""
_TRUST = 0.6
"""How much a plan for the next stroke counts, when rivals and new cards may yet change it."""


def lie_of(outlook: Outlook, seat: Seat) -> Lie:
    """A ball as the outlook's seat would strike it."""
    chart, ball, others = outlook.charts[seat], outlook.ball(seat), in_the_way(outlook.table.balls, seat)
    if seat != outlook.seat:
        return Lie(chart, ball, others, hostile=True, earns=False)
    appeals = "went-through" in outlook.hand and not outlook.table.turn.concentrated
    gain = CROQUET_GAIN / len(outlook.rivals) + outlook.temperament.daring if len(greens_in(outlook.hand)) > 1 else 0.0
    return Lie(chart, ball, others, appeals=appeals, croquet_gain=gain)


def shot_cards(hand: Sequence[Card]) -> Sequence[Card | None]:
    """The different green cards, or else the Little Quiet One."""
    return list(dict.fromkeys(greens_in(hand))) or [None]


def priced(outlook: Outlook, aim: Aim) -> float:
    return aim.cost + (outlook.worth[aim.card] if aim.card else QUIET_COST)


def first_looks(outlook: Outlook, lie: Lie) -> list[Aim]:
    """Every shot that can be declared, the best first."""
    directions = shot_directions(outlook.table)
    aims = (aim for card in shot_cards(outlook.hand) for aim in lie.aims(card, directions))
    return sorted(aims, key=partial(priced, outlook))


def shoot(outlook: Outlook) -> Choice:
    lie = lie_of(outlook, outlook.table.stroke.ball)
    aims = first_looks(outlook, lie)
    if lie.hostile:
        return Choice(Shoot(aims[0].card, aims[0].direction), Reason.SENDS_AWAY)
    plans = [(aim, _follow_up(lie, aim, outlook.hand)) for aim in aims[:_SECOND_LOOKS]]
    aim, then = min(plans, key=lambda plan: priced(outlook, plan[0]) + _TRUST * _surprise(lie, *plan))
    return Choice(Shoot(aim.card, aim.direction), _reason_for(lie, aim, then))


def _follow_up(lie: Lie, aim: Aim, hand: Sequence[Card]) -> Aim | None:
    """The best next shot with the cards that are left, if it is known where the ball will lie."""
    left = greens_in(hand)
    if aim.card:
        left.remove(aim.card)
    # A diversion makes the best of any lie, so it tells the shots apart less than it costs to plan.
    cards = [card for card in dict.fromkeys(left) if card != DIVERSION]
    if aim.leg.stop is not Stop.REST or not cards:
        return None
    return lie._replace(ball=aim.leg.ball).best(cards)


def _surprise(lie: Lie, aim: Aim, then: Aim | None) -> float:
    """How much worse the next stroke is than the one turn that an ordinary stroke gains."""
    return 0.0 if then is None else then.cost + 1 - lie.chart.to_go[aim.leg.ball]


def _reason_for(lie: Lie, aim: Aim, then: Aim | None = None) -> Reason:
    if lie.hostile:
        return Reason.SENDS_AWAY
    if aim.leg.ball.lifted:
        return Reason.WINS
    if aim.leg.ball.progress > lie.ball.progress:
        return Reason.SCORES
    if aim.leg.stop is Stop.BALL:
        return Reason.HITS_A_BALL
    return Reason.LINES_UP if then and then.leg.ball.progress > lie.ball.progress else Reason.ADVANCES


def step(outlook: Outlook) -> Choice:
    stroke = outlook.table.stroke
    lie = lie_of(outlook, stroke.ball)
    aim = lie.divert(lie.roll(stroke.route).ball, DIVERSION_STEPS - len(stroke.route))
    return Choice(Divert(aim.direction), _reason_for(lie, aim))


def place(outlook: Outlook) -> Choice:
    lie, cards = lie_of(outlook, outlook.seat), shot_cards(outlook.hand)
    balls = {side: Ball(neighbour(lie.chart.home, side)) for side in free_sides(outlook.table)}
    nearest = sorted(balls, key=lambda side: lie.chart.to_go[balls[side]])[:_SECOND_LOOKS]
    aims = {side: lie._replace(ball=balls[side]).best(cards) for side in nearest}
    side = min(aims, key=lambda side: priced(outlook, aims[side]))
    return Choice(Place(side), Reason.LINES_UP if aims[side].leg.ball.progress else Reason.ADVANCES)


def croquet(outlook: Outlook) -> Choice:
    fields = croquet_fields(outlook.table)
    gains = {direction: _croquet_gain(outlook, direction, field) for direction, field in fields.items()}
    best = max(gains, key=gains.__getitem__, default=None)
    if best is None or gains[best] + outlook.temperament.daring <= 0:
        return Choice(Decline(), Reason.NOT_WORTH_IT)
    return Choice(TakeCroquet(best), Reason.SENDS_AWAY)


def _croquet_gain(outlook: Outlook, direction: Direction, field: Field) -> float:
    seat, other = outlook.seat, outlook.table.stroke.struck
    assert other is not None
    lie = lie_of(outlook, other)._replace(others=in_the_way(outlook.table.balls, seat, other) | {field: seat})
    aim = min((aim for card in shot_cards(outlook.hand) for aim in lie.aims(card, [direction])), key=by_cost)
    harm = -aim.cost - outlook.to_go(other)
    moved_up = outlook.to_go(seat) - outlook.charts[seat].to_go[Ball(field, outlook.ball(seat).progress)]
    leaves_no_shot = outlook.table.turn.shots > 0 and len(greens_in(outlook.hand)) <= 1
    return moved_up - harm * outlook.stake(other) - (priced(outlook, aim) - aim.cost) - leaves_no_shot * QUIET_COST
