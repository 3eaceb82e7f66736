"""How long a review takes, and whether what it calls a mistake is one on deals that it has not seen."""

import time
from collections.abc import Iterator
from statistics import fmean

from game.match.jobs import finish
from game.review.gauges import GAUGES
from game.review.regrets import Regret, find_regrets
from game.review.retracing import SeatedPerson
from game.rules.chance import dice
from tools.benchmarks.figure import Figure, at_most
from tools.puppet.walk.review import played_out

_FRESH_DEALS = 500


def measure(seeds: int) -> list[Figure]:
    return [figure for game in GAUGES for figure in _figures(game, seeds)]


def _figures(game: str, seeds: int) -> Iterator[Figure]:
    seconds, regrets = [], []
    for seed in range(seeds):
        record = played_out(game, (None, "normal", "normal"), seed, ("easy", "normal")[seed % 2])
        began = time.process_time()
        regrets += finish(find_regrets(record, SeatedPerson(0, record.players[0]))).regrets
        seconds.append(time.process_time() - began)
    costs = [(regret.verdict.cost, _cost_afresh(game, regret)) for regret in regrets]
    yield at_most(f"{game}: the slowest review", max(seconds), 10, "s", fmean(seconds))
    yield at_most(f"{game}: named, but no worse afresh", sum(fresh <= 0 for _, fresh in costs), 0, "moves", len(costs))
    yield at_most(f"{game}: mean error of a cost", 100 * fmean(abs(told - fresh) for told, fresh in costs), 3, "points")


def _cost_afresh(game: str, regret: Regret) -> float:
    playouts = GAUGES[game].playouts(regret.decision.sight, dice(0, "afresh", 0))
    deals = (playouts.deal() for _ in range(_FRESH_DEALS))
    better, played = regret.verdict.better, regret.decision.played
    return fmean(playouts.play_out(deal, better) - playouts.play_out(deal, played) for deal in deals)
