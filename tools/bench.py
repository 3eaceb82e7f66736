"""Measures the bots' strength and the game's speed, each figure beside its baseline and its target."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path


def main() -> None:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from tools.benchmarks import engine, limits, strength, window
    from tools.benchmarks.figure import Figure

    parts: dict[str, Callable[[], list[Figure]]] = {
        "strength": lambda: strength.measure(args.games),
        "thinking": strength.measure_thinking,
        "engine": engine.measure,
        "start": window.measure_start,
        "frames": window.measure_frames,
        "rest": window.measure_rest,
        "memory": window.measure_memory,
        "largest": window.measure_largest,
        "limits": limits.measure,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--games", type=int, default=400, help="for each contest of strength (default: 400)")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each figure")
    args = parser.parse_args()
    for part in args.only:
        for figure in parts[part]():
            print(json.dumps(figure._asdict()) if args.json else figure, flush=True)


if __name__ == "__main__":
    main()
