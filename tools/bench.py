"""Measures the bots' strength and the game's speed, each figure beside its baseline and its target."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path

_WITHOUT_A_WINDOW = (
    "strength",
    "expert",
    "thinking",
    "engine",
    "limits",
    "temperaments",
    "tour",
    "pace",
    "review",
    "puzzles",
    "surprises",
)


def main() -> int:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    try:
        from game.cli.terminal import run_guarded

        return run_guarded(_measure)
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. Install requirements.txt and requirements-bench.txt with pip first.")


def _measure() -> int:
    from game.cli.terminal import refuse
    from tools.benchmarks import (
        engine,
        limits,
        network,
        pace,
        puzzles,
        review,
        screens,
        strength,
        summer_tour,
        surprises,
        temperaments,
        window,
        workshop,
        years,
    )
    from tools.benchmarks.display import has_display
    from tools.benchmarks.figure import Figure

    parts: dict[str, Callable[[], list[Figure]]] = {
        "strength": lambda: strength.measure(args.games),
        "temperaments": lambda: list(temperaments.measure(args.games // 4 or 1)),
        "tour": lambda: list(summer_tour.measure(args.games // 2 or 1)),
        "thinking": strength.measure_thinking,
        "engine": engine.measure,
        "start": window.measure_start,
        "frames": window.measure_frames,
        "screens": screens.measure,
        "rest": window.measure_rest,
        "memory": window.measure_memory,
        "largest": window.measure_largest,
        "workshop": lambda: list(workshop.measure()),
        "years": years.measure,
        "limits": limits.measure,
        "puzzles": puzzles.measure,
        "surprises": lambda: list(surprises.measure(args.games // 80 or 1)),
        "review": lambda: review.measure(args.seeds),
        "pace": lambda: pace.measure(args.seeds, args.pace_games),
        "network": lambda: network.measure(args.seconds, args.seeds),
        "expert": lambda: strength.measure(args.games, strength.EXPERT_CONTESTS),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--games", type=int, default=400, help="for each contest of strength (default: 400)")
    parser.add_argument("--seeds", type=int, default=10, help="games at each table that pace times (default: 10)")
    parser.add_argument("--pace-games", type=int, default=2000, help="for pace's win rate, or 0 (default: 2000)")
    parser.add_argument("--seconds", type=int, default=120, help="for each table that network times (default: 120)")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each figure")
    args = parser.parse_args()
    if args.games < 1:
        return refuse(f"--games must be at least 1, not {args.games}.")
    if min(args.seeds, args.pace_games, args.seconds) < 0:
        return refuse("--seeds, --pace-games and --seconds cannot be less than 0.")
    unseen = [part for part in args.only if part not in _WITHOUT_A_WINDOW and not has_display()]
    status = refuse(f"There is no display, so these are left out: {', '.join(unseen)}. Try xvfb-run.") if unseen else 0
    for part in (part for part in args.only if part not in unseen):
        for figure in parts[part]():
            print(json.dumps(figure._asdict()) if args.json else figure, flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
