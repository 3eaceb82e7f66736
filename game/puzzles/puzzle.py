"""A puzzle: a record with a goal, whose moves are a solution."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from game.i18n import _
from game.match.match import Match
from game.match.record import Record, RecordError, checked
from game.match.replay import replay
from game.plain import decode_text
from game.puzzles.coach import Coach
from game.puzzles.goals import PLAYER, PuzzleGoal
from game.puzzles.judging import Verdict
from game.resources import ASSETS
from game.rules.croquet.cards import CARDS
from game.rules.protocol import Card, FaceUp

FOLDER = ASSETS / "puzzles"


class Puzzle(Record, frozen=True, kw_only=True):
    name: str
    """What a player's progress is kept by. It stays when the order changes."""
    title: str
    hint: str
    """A nudge in words. Like the title it is English, and is translated when shown."""
    goal: PuzzleGoal
    teaches: tuple[Card, ...] = ()
    """The player's cards without which it cannot be done, and the rivals' that make it harder."""

    @property
    def record(self) -> Record:
        """Without what makes it a puzzle."""
        return Record(**{key: getattr(self, key) for key in Record.__struct_fields__})

    def match(self, lingers: bool = True) -> Match:
        """A fresh attempt."""
        return Match(self.record, lingers)

    def coach(self) -> Coach:
        return Coach(self.record, self.goal)


class Listing(Struct, frozen=True):
    """What a list needs to know of a trick shot. Loading and checking them all takes many frames."""

    name: str
    goal: PuzzleGoal


@cache
def listings() -> tuple[Listing, ...]:
    """From the easiest to the hardest."""
    return tuple(msgspec.json.decode(decode_text(path.read_bytes()), type=Listing) for path in _files())


@cache
def trick_shot(index: int) -> Puzzle:
    return load_puzzle(_files()[index])


def trick_shots() -> tuple[Puzzle, ...]:
    return tuple(map(trick_shot, range(len(_files()))))


@cache
def trick_shot_names() -> tuple[str, ...]:
    """With no file opened."""
    return tuple(path.stem.partition("-")[2] for path in _files())


@cache
def _files() -> list[Path]:
    return sorted(FOLDER.glob("[0-9]*.json"))


def load_puzzle(path: Path) -> Puzzle:
    """Raises `RecordError`, which names the file and the cause."""
    try:
        return _checked(msgspec.json.decode(decode_text(path.read_bytes()), type=Puzzle))
    except (OSError, msgspec.DecodeError, RecordError) as error:
        message = _("The puzzle “{name}” cannot be used: {cause}")
        raise RecordError(message.format(name=path.name, cause=error)) from None


def _checked(puzzle: Puzzle) -> Puzzle:
    checked(puzzle)
    for card in filter(None, (*puzzle.teaches, puzzle.goal.despite)):
        if card not in CARDS:
            raise RecordError(_("There is no card called “{name}”.").format(name=card[:40]))
    rivals = range(PLAYER + 2, len(puzzle.players) + 1)
    if not set(rivals) <= set((puzzle.face_up or FaceUp()).hands):
        raise RecordError(_("Every rival's hand must lie face up."))
    start = puzzle.match().state.summary()
    if start["turn"] != PLAYER + 1 or not start["balls"][PLAYER]:
        raise RecordError(_("It must be the turn of seat 1, whose ball must be in the garden."))
    match, coach = replay(puzzle.record), puzzle.coach()
    while coach.verdict(match) is Verdict.OPEN and match.let_pass():
        pass
    if coach.verdict(match) is not Verdict.SOLVED:
        raise RecordError(_("Its moves do not reach its goal."))
    return puzzle
