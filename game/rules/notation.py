"""Turns a game's list of all its moves, each with its spelling, into a reader and a writer."""

from collections.abc import Iterable, Sequence

from game.rules.protocol import PASS, Move


class Notation:
    def __init__(self, spellings: Iterable[tuple[str, Move]]) -> None:
        self._texts = {move: text for text, move in [("pass", PASS), *spellings]}
        self._moves = {text.lower(): move for move, text in self._texts.items()}

    def read(self, words: Sequence[str]) -> Move | None:
        return self._moves.get(" ".join(words).lower())

    def write(self, move: Move) -> str:
        return self._texts[move]
