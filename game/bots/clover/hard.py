"""The `hard` bot."""

from game.bots.clover.normal import choose

__all__ = ["choose"]
