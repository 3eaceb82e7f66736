"""Mines a trick shot for each recipe that has none yet, and numbers them all by difficulty.

python -m tools.mining [--deals N] [NAME...]

To mine one afresh, delete its file. One without a recipe is dropped.
The words of those that exist are brought into step with their recipes.
"""

import argparse
import json
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.puzzles.puzzle import FOLDER, Puzzle, trick_shots
from game.rules.croquet.compass import Field
from tools.mining.digging import TrickRecipe, dig
from tools.mining.rating import difficulty

RECIPES = Path(__file__).with_name("recipes.json")
_FIRST_KEYS = ("format", "game", "name", "title", "hint", "goal", "teaches")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these recipes")
    parser.add_argument("--deals", type=int, default=2000, help="how many to try for each recipe")
    arguments = parser.parse_args()
    puzzles = {puzzle.name: puzzle for puzzle in trick_shots()}
    recipes = msgspec.json.decode(RECIPES.read_bytes(), type=list[TrickRecipe])
    for recipe in recipes:
        if recipe.name in puzzles:
            puzzles[recipe.name] = replace(puzzles[recipe.name], title=recipe.title, hint=recipe.hint)
        elif recipe.name in arguments.names or not arguments.names:
            if puzzle := dig(recipe, set(map(_balls_of, puzzles.values())), arguments.deals):
                puzzles[recipe.name] = puzzle
                _write(puzzle, 0)
            print(recipe.name, "found" if puzzle else "NOT FOUND", flush=True)
    in_order = sorted((puzzles[recipe.name] for recipe in recipes if recipe.name in puzzles), key=_rating)
    for path in FOLDER.glob("[0-9]*.json"):
        path.unlink()
    for number, puzzle in enumerate(in_order, 1):
        _write(puzzle, number)


def _balls_of(puzzle: Puzzle) -> tuple[Field, ...]:
    return tuple((ball["at"][0], ball["at"][1]) for ball in puzzle.match().state.summary()["balls"])


def _rating(puzzle: Puzzle) -> float:
    coach = puzzle.coach()
    return difficulty(coach.solver, coach.start)


def _write(puzzle: Puzzle, number: int) -> None:
    """One key a line, with the long garden last."""
    data = msgspec.to_builtins(puzzle)
    keys = dict.fromkeys([*_FIRST_KEYS, *(key for key in data if key != "garden"), "garden"])
    lines = ",\n".join(f'  "{key}": {json.dumps(data[key], ensure_ascii=False)}' for key in keys if key in data)
    (FOLDER / f"{number:02}-{puzzle.name}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
