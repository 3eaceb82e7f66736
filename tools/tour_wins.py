"""Finds games that win each star of the summer tour, for the tests to replay. Run it when a stop has changed.

python -m tools.tour_wins
"""

import json
import sys
from pathlib import Path
from typing import Any

from game.tour.stops import TourStop, stops
from tools.benchmarks.summer_tour import attempts

FILE = Path(__file__).parent.parent / "tests" / "tour" / "wins.json"
_MOST_ATTEMPTS = 300


def wins_at(stop: TourStop) -> list[dict[str, Any]]:
    wins, missing = [], set(range(1, len(stop.goals) + 1))
    for match in attempts(stop, range(_MOST_ATTEMPTS)):
        if missing & (stars := stop.stars_for(match.events)):
            wins.append({"seed": match.header.seed, "moves": match.record.moves})
            missing -= stars
        if not missing:
            return wins
    sys.exit(f"{stop.name}: none of {_MOST_ATTEMPTS} attempts won star {min(missing)}.")


def main() -> None:
    lines = (f'"{stop.name}": {json.dumps(wins_at(stop))}' for stop in stops())
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
