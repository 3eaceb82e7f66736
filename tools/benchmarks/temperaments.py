"""How differently the temperaments play, and how a newcomer's first table treats whoever opens."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.bots.clover import leanings
from game.bots.croquet import manners
from game.cast import cast
from game.match.match import Match
from game.match.record import FORMAT, Record
from game.match.thinking import question_for
from game.rules.clover.cards import CARDS, Action
from game.rules.clover.moves import Lay
from game.rules.clover.view import View
from game.rules.croquet.cards import RED
from game.rules.croquet.events import CardPlayed, Discarded, TookEffect
from game.rules.croquet.moves import Play, TakeCroquet
from game.rules.protocol import TABLE, Move, Seat, TurnBegan
from tools.benchmarks.figure import Figure, at_most
from tools.benchmarks.standard import garden_for

SEATS = 4
SIGNS = {
    "croquet": {
        "gentle": ("attacks", -1),
        "spiteful": ("attacks", 1),
        "thrifty": ("red and blue cards", -1),
        "reckless": ("croquets", 1),
        "playful": ("blue cards", 1),
        "vengeful": ("attacks on its foe", 1),
    },
    "clover": {
        "gentle": ("attacks", -1),
        "spiteful": ("attacks", 1),
        "thrifty": ("skips, reverses and hand swaps", -1),
        "reckless": ("hand swaps", 1),
        "playful": ("reverses, passes and open hands", 1),
        "vengeful": ("attacks on its foe", 1),
    },
}
"""What each temperament should do more of than a plain bot, or less."""
_LEAST_DIFFERENCE = 0.1


def measure(games: int) -> Iterator[Figure]:
    yield from _first_table(5 * games)
    for game, signs in SIGNS.items():
        plain = habits(game, None, games)
        for temperament, (habit, sign) in signs.items():
            own = habits(game, temperament, games)
            rate, usual = (100 * counts[habit] / counts["turns"] for counts in (own, plain))
            wins = f"wins {own['wins'] / games:.0%}, plain {plain['wins'] / games:.0%}"
            target = f"{_LEAST_DIFFERENCE:.0%} {'more' if sign > 0 else 'fewer'} than a plain bot"
            met = sign * (rate / usual - 1) >= _LEAST_DIFFERENCE
            yield Figure(f"{game.title()}, {temperament} ({wins}): {habit}", rate, "in 100 turns", usual, target, met)


def habits(game: str, temperament: str | None, games: int) -> Counter[str]:
    """Of one `normal` bot among three plain ones, in each seat by turns."""
    counts = Counter[str]()
    for seed in range(games):
        seat = seed % SEATS
        match = _dealt(game, seed, [temperament if each == seat else None for each in range(SEATS)])
        while not match.state.finished:
            move = _next_move(match)
            if match.state.actor == seat:
                counts.update(habit for habit, shown in _HABITS[game](match, seat, move).items() if shown)
            match.submit(move)
        counts.update(turns=match.events.count(TurnBegan(seat)), wins=match.state.finished[0] == seat)
    return counts


def welcome(temperaments: Sequence[str | None], games: int) -> tuple[float, float]:
    """In how many percent of games the opener's first turn meets a rival's card, and loses the hand to the dog."""
    attacked = robbed = 0
    for seed in range(games):
        match = _dealt("croquet", seed, [None, *temperaments])
        while match.state.turns == 1:
            match.submit(_next_move(match))
        _first, second, *_later = (n for n, each in enumerate(match.events) if isinstance(each, TurnBegan))
        events = match.events[:second]
        attacked += any(isinstance(each, CardPlayed) and each.seat and _attacks(each.card) for each in events)
        dog = any(isinstance(each, TookEffect) and each.card == "dog" for each in events)
        robbed += dog and any(isinstance(each, Discarded) and each.seat == 0 for each in events)
    return 100 * attacked / games, 100 * robbed / games


def _first_table(games: int) -> list[Figure]:
    rivals = [rival.temperament for rival in cast().rivals.values()][: SEATS - 1]
    names = ("The opener is attacked in the first turn", "The dog eats the opener's first hand")
    shares = zip(names, welcome(rivals, games), welcome([None] * len(rivals), games), strict=True)
    return [at_most(name, share, 0, "% of games", plain) for name, share, plain in shares]


def _dealt(game: str, seed: int, temperaments: Sequence[str | None]) -> Match:
    bots, garden = ("normal",) * SEATS, garden_for(game)
    return Match(
        Record(
            format=FORMAT, game=game, seed=seed, players=bots, bots=bots, temperaments=(*temperaments,), garden=garden
        )
    )


def _next_move(match: Match) -> Move:
    return match.state.chance() if match.state.actor == TABLE else question_for(match, "normal").answer().move


def _attacks(card: str) -> bool:
    return card in RED or card in ("dog", "getting-hard")


def _in_croquet(match: Match, seat: Seat, move: Move) -> dict[str, bool]:
    if not isinstance(move, Play):
        return {"croquets": isinstance(move, TakeCroquet)}
    attacks = _attacks(move.card) and match.state.turn != seat
    return {
        "red and blue cards": True,
        "blue cards": move.card not in RED,
        "attacks": attacks,
        "attacks on its foe": attacks and match.state.turn == manners.last_foe(match.events, seat),
    }


def _in_clover(match: Match, seat: Seat, move: Move) -> dict[str, bool]:
    view = match.sight(seat).view
    assert isinstance(view, View)
    victim = leanings.victim_of(view, move)
    actions = {CARDS[move.card].clover, CARDS[move.card].field} if isinstance(move, Lay) else set()
    return {
        "attacks": victim is not None,
        "attacks on its foe": victim is not None and victim == leanings.last_foe(match.events, seat),
        "skips, reverses and hand swaps": bool(actions & {Action.SKIP, Action.REVERSE, Action.HANDS}),
        "hand swaps": Action.HANDS in actions,
        "reverses, passes and open hands": bool(actions & {Action.REVERSE, Action.PASS, Action.OPEN}),
    }


_HABITS = {"croquet": _in_croquet, "clover": _in_clover}
