"""A seat's chance of winning as `expert` judges it, when a turn begins or a shot is to be chosen.

Of the other hands, only the sizes are read.
"""

from collections import Counter
from collections.abc import Sequence
from math import exp, sqrt

from game.bots.croquet.outlook import Outlook
from game.bots.croquet.scope import HITTERS, SHARES, scope_of
from game.bots.croquet.weights import A_TURN_AHEAD, WEIGHTS
from game.bots.croquet.worth import greens_in
from game.bots.network import Network
from game.rules.croquet.cards import DIVERSION, DIVERSION_STEPS, HAND_SIZE
from game.rules.croquet.garden import Hoop
from game.rules.croquet.table import Asks
from game.rules.protocol import Card, Seat

_NETWORK = Network(WEIGHTS)
_MANY_GREENS, _FAR, _LONG_LEAD, _SURE = 3, 12, 4, 30


def chance_of(outlook: Outlook, known: Sequence[Card]) -> float:
    """`known` is the hand without the cards that are yet to be drawn. Each rival is taken on as in a duel."""
    own = _of_hand(outlook, known) | _of_seat("own", outlook, outlook.seat)
    against = 0.0
    for rival in outlook.rivals:
        lead = outlook.to_go(rival) - outlook.to_go(outlook.seat)
        urgency = 1 / sqrt(1 + max(min(outlook.to_go(rival), outlook.to_go(outlook.seat)), 0))
        race = {"lead": _within(lead, _LONG_LEAD) / 2, "urgency": 2 * urgency}
        features = own | race | _of_seat("rival", outlook, rival) | _of_duel(outlook, rival, known)
        against += exp(-_within(urgency * (A_TURN_AHEAD * lead + _NETWORK.score(features)), _SURE))
    return 1 / (1 + against)


def _within(amount: float, limit: float) -> float:
    return min(max(amount, -limit), limit)


def _of_seat(who: str, outlook: Outlook, seat: Seat) -> dict[str, float]:
    table, chart, ball = outlook.table, outlook.charts[seat], outlook.ball(seat)
    scope, distance, targets_left = scope_of(chart, ball), chart.distance(ball), len(chart.targets) - ball.progress
    features = {
        "turns owed": table.extra_turns[seat] - table.lost_turns[seat],
        "owes a draw": table.owes_draw[seat],
        "cards spent": (HAND_SIZE - len(table.hands[seat])) / 2,
        "shots owed": table.turn.shots * (table.asks is Asks.SHOOT and table.turn.seat == seat),
        "hedge": ball.hedge,
        "in hoop": ball.in_hoop,
        "last target": targets_left == 1,
        "two targets": targets_left == 2,
        "usual gain": scope.usual_gain - 1,
        "scoring share": scope.scoring_share,
        "near": distance <= DIVERSION_STEPS,
        "distance": min(distance, _FAR) / 8,
        "unplaced": table.balls[seat] is None,
        "far peg": targets_left > 1 and not isinstance(chart.targets[ball.progress], Hoop),
    }
    return {f"{who} {name}": amount for name, amount in features.items() if amount}


def _of_duel(outlook: Outlook, rival: Seat, known: Sequence[Card]) -> dict[str, float]:
    table, seat = outlook.table, outlook.seat
    turn, seats = table.turn, len(table.hands)
    who = "own" if (seat - turn.seat) % seats < (rival - turn.seat) % seats else "rival"
    is_theirs = turn.seat in (seat, rival)
    features: dict[str, float] = {
        f"{who} {'shot' if is_theirs and table.asks is Asks.SHOOT else 'turn'}": 1,
        f"{who} concentration": is_theirs and turn.concentrated,
        f"{who} northwards": is_theirs and table.getting_hard,
        "targets ahead": _within(outlook.ball(seat).progress - outlook.ball(rival).progress, 2) / 2,
    }
    ball, other = table.balls[seat], table.balls[rival]
    if ball and other and ball.on_course and other.on_course:
        hitters = HITTERS.get((other.at[0] - ball.at[0], other.at[1] - ball.at[1]), set())
        features[f"{who} hitting share"] = 2 * sum(share for card, share in SHARES.items() if card in hitters)
        features["can hit"] = not hitters.isdisjoint(known)
    return features


def _of_hand(outlook: Outlook, known: Sequence[Card]) -> dict[str, float]:
    chart, ball, greens = outlook.charts[outlook.seat], outlook.ball(outlook.seat), greens_in(known)
    features: dict[str, float] = dict(Counter(known))
    features[f"{min(len(greens), _MANY_GREENS)} greens"] = 1
    features["fresh cards"] = (len(outlook.hand) - len(known)) / 2
    features["diversion scores"] = DIVERSION in greens and chart.distance(ball) <= DIVERSION_STEPS
    shots, usual_gain, _ = scope_of(chart, ball, "went-through" in known)
    if not greens:
        features["quiet gain"] = shots[None].gain
    cards = sorted((card for card in SHARES for _ in range(greens.count(card))), key=lambda card: -shots[card].gain)
    scoring = sum(shots[card].scores for card in cards)
    features |= {"scores": scoring > 0, "scores twice": scoring > 1}
    features |= {
        name: shots[card].gain - usual_gain for name, card in zip(("best shot", "second shot"), cards, strict=False)
    }
    if cards and (rests := shots[cards[0]].rests):
        then = scope_of(chart, rests)
        features["usual follow-up"] = then.usual_gain - 1
        if cards[1:]:
            features["follow-up"] = max(then.shots[card].gain for card in cards[1:]) - then.usual_gain
            features["follow-up at once"] = features["follow-up"] * shots[cards[0]].scores
    return features
