"""Which format a file is written in: 1 if version 1.0 reads it rightly, else 2, which that version leaves alone."""

from collections.abc import Iterable

NEWEST = 2

_KNOWN_TO_FORMAT_1: dict[str, set[str | None]] = {
    "level": {None, "random", "easy", "normal", "hard"},
    "game": {"croquet", "clover"},
    "variant": {"back-and-forth", "both-ends"},
    "record_key": {
        *("format", "game", "seed", "players", "variants", "first", "bots", "takeovers", "colours", "open_hands"),
        *("undone", "garden", "position", "complete", "moves"),
        # Version 1.0 ignores these, and comes to the same position without them.
        *("temperaments", "portraits"),
    },
}
"""Anything else makes format 2, so a new level or key is safe without a word here."""


def format_for(**used: Iterable[str | None]) -> int:
    """Takes what a file names, by kind."""
    return 1 if all(_KNOWN_TO_FORMAT_1[kind].issuperset(names) for kind, names in used.items()) else NEWEST
