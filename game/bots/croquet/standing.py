"""A player's chance of winning, as `hard` judges it when a turn begins.

The weights are in turns. They were fitted, by least squares on temporal differences, to the winning margins of some
4,000 games between two `normal` bots in the standard garden.
"""

from math import exp, sqrt

from game.bots.croquet.aiming import Lie
from game.bots.croquet.chart import Chart
from game.bots.croquet.striking import shot_cards
from game.bots.croquet.worth import PROVEN_WORTH, greens_in
from game.bots.memo import Memo
from game.rules.croquet.balls import Ball
from game.rules.croquet.table import Table
from game.rules.protocol import Card, Seat

_BEST_SHOT = 0.38
"""How much the best shot in hand counts. It is so little because rivals spoil the best shots."""
_BEST_LAST_SHOT = 0.25
_A_HOOP_LEFT = 0.5
_LAST_TARGET = -0.2
_IN_THE_HEDGE = -0.2
_IN_THE_HOOP = -0.35
_A_TURN_OWED = 1.1
_TO_PLAY = 0.5
_FEW_GREENS = (-1.6, -0.8)
"""For holding no green card, and for holding one."""
_FRESH_HAND = 1.9
_LUCK = 0.75
"""How far luck can shift a race, for the square root of the turns that are left of it."""

_SHOTS_KEPT = 10_000


class Standings:
    def __init__(self, charts: tuple[Chart, ...]) -> None:
        self._charts = charts
        self._shots: Memo[tuple[Seat, Ball, Card | None, bool], float] = Memo(self._best_shot, _SHOTS_KEPT)

    def chance_of(self, seat: Seat, table: Table) -> float:
        balls = {each: table.balls[each] or Ball(self._charts[each].home) for each in table.playing}
        left = min(self._charts[each].to_go[ball] for each, ball in balls.items())
        standings = {
            each: self._of_ball(each, ball, table.hands[each]) + _of_cards(table, each) for each, ball in balls.items()
        }
        best, luck = max(standings.values()), _LUCK * sqrt(max(left, 1.0))
        odds = {each: exp((standing - best) / luck) for each, standing in standings.items()}
        return odds[seat] / sum(odds.values())

    def _of_ball(self, seat: Seat, ball: Ball, hand: list[Card]) -> float:
        chart, appeals = self._charts[seat], "went-through" in hand
        to_go, hoops_left = chart.to_go[ball], len(chart.targets) - 1 - ball.progress
        with_best_shot = 1 + ball.hedge + min(self._shots[seat, ball, card, appeals] for card in shot_cards(hand))
        to_go += (_BEST_SHOT if hoops_left else _BEST_LAST_SHOT) * (with_best_shot - to_go)
        for_the_lie = _IN_THE_HEDGE * ball.hedge + _IN_THE_HOOP * ball.in_hoop
        return (_A_HOOP_LEFT * hoops_left or _LAST_TARGET) + for_the_lie - to_go

    def _best_shot(self, key: tuple[Seat, Ball, Card | None, bool]) -> float:
        seat, ball, card, appeals = key
        lie = Lie(self._charts[seat], Ball(ball.at, ball.progress) if ball.hedge else ball, {}, appeals=appeals)
        return lie.best([card]).cost


def _of_cards(table: Table, seat: Seat) -> float:
    hand = table.hands[seat]
    greens = len(greens_in(hand))
    held = sum(PROVEN_WORTH[card] for card in hand) + (_FEW_GREENS[greens] if greens < len(_FEW_GREENS) else 0.0)
    owed = _A_TURN_OWED * (table.extra_turns[seat] - table.lost_turns[seat]) + _FRESH_HAND * table.owes_draw[seat]
    return held + owed + _TO_PLAY * (table.turn.seat == seat)
