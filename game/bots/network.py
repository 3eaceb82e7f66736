"""A small neural network, with one hidden layer, over features that have names."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

_UNIT = 100
"""Weights are written in hundredths."""
_GRAIN = 256
"""Amounts are rounded to whole 256ths. Sums of integers are exact, so every machine comes to the same move."""


class Network:
    def __init__(self, weights: str) -> None:
        """Each line has a feature's name, a colon and its weight in each hidden unit. The last is for the output."""
        lines = [line.split(":") for line in weights.strip().splitlines()]
        self._rows = {name: row for row, (name, _) in enumerate(lines)}
        self._weights = np.array([list(map(int, numbers.split())) for _, numbers in lines], np.int64)

    def score(self, features: Mapping[str, float]) -> float:
        """Takes the amount of each feature that is present."""
        amounts = np.array([round(amount * _GRAIN) for amount in features.values()], np.int64)
        return self._output(amounts @ self._weights_of(features)) / _GRAIN

    def score_each(self, features: Iterable[str]) -> float:
        """The same, and quicker, where each feature counts once for each time that it is named."""
        return self._output(self._weights_of(features).sum(axis=0))

    def _weights_of(self, features: Iterable[str]) -> NDArray[np.int64]:
        return self._weights.take([self._rows[name] for name in features], axis=0)

    def _output(self, hidden: NDArray[np.int64]) -> float:
        return int(np.maximum(hidden, 0) @ self._weights[-1]) / (_UNIT * _UNIT)
