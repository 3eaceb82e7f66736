"""A small neural network, with one hidden layer, over features that have names."""

from collections.abc import Mapping

import numpy as np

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
        hidden = amounts @ self._weights.take([self._rows[name] for name in features], axis=0)
        return int(np.maximum(hidden, 0) @ self._weights[-1]) / (_GRAIN * _UNIT * _UNIT)
