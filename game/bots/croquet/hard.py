"""The `hard` bot."""

from game.bots.croquet.normal import choose

__all__ = ["choose"]
