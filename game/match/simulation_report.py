"""The results of a series, for a terminal or a script."""

import json
from collections.abc import Sequence

from game.match.simulation import MAX_TURNS, BotSeries
from game.match.simulation_tally import Tally, interval

_SURPRISING = 0.05


def as_json(series: BotSeries, tally: Tally, seconds: float) -> str:
    return json.dumps(
        {
            "games": tally.games,
            "finished": tally.finished,
            "bots": series.bots,
            "wins": tally.wins,
            "intervals": [[round(end, 4) for end in interval(wins, tally.games)] for wins in tally.wins],
            "seat_wins": tally.seat_wins,
            "turns": round(tally.turns, 2),
            "decisions": tally.decisions,
            "seconds": round(seconds, 3),
        }
    )


def as_text(series: BotSeries, tally: Tally, seconds: float) -> str:
    seats = [str(seat + 1) for seat in range(len(series.bots))]
    paragraphs = [
        _overview(series, tally, seconds),
        _win_rates("Bot", series.bots, tally.wins, tally.games),
        _win_rates("Seat", seats, tally.seat_wins, tally.games),
        f"{_length(series, tally)}\n{_fairness(tally)}",
    ]
    return "\n\n".join(paragraphs)


def _overview(series: BotSeries, tally: Tally, seconds: float) -> str:
    text = f"{series.game.title()}: {tally.finished:,} of {tally.games:,} games finished, in {seconds:.1f} seconds."
    return text if tally.finished == tally.games else f"{text} The rest were given up after {MAX_TURNS:,} turns."


def _win_rates(heading: str, names: Sequence[str], wins: Sequence[int], games: int) -> str:
    lines = [f"{heading:<8}{'Wins':>7}{'Rate':>9}   95% interval"]
    for name, won in zip(names, wins, strict=True):
        low, high = interval(won, games)
        lines.append(f"{name:<8}{won:>7,}{won / games:>9.1%}   {low:.1%} to {high:.1%}")
    return "\n".join(lines)


def _length(series: BotSeries, tally: Tally) -> str:
    return (
        f"A game takes {tally.turns:.1f} turns on average, {tally.turns / len(series.bots):.1f} for each player. "
        f"Eight in ten take {tally.turns_within(0.1):,} to {tally.turns_within(0.9):,}."
    )


def _fairness(tally: Tally) -> str:
    chance = tally.chance_if_fair()
    if chance is None:
        return "Too few games finished to tell whether the seats are fair."
    if chance >= _SURPRISING:
        return f"The seats look fair: chance alone gives differences this large {chance:.0%} of the time."
    favoured = tally.seat_wins.index(max(tally.seat_wins)) + 1
    how_often = "less than 0.1%" if chance < 0.001 else f"only {chance:.1%}"
    return (
        f"The seats look unfair, in favour of seat {favoured}: "
        f"chance alone gives differences this large {how_often} of the time."
    )
