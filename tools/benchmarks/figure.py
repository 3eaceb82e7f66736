"""One row of a benchmark's table."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    baseline: float | None
    """What the value is held against, in the same unit."""
    target: str
    """In words, such as "at least 1.5x"."""
    met: bool

    def __str__(self) -> str:
        beside = "" if self.baseline is None else f" (baseline {self.baseline:,.2f})"
        verdict = "met" if self.met else "MISSED"
        return f"{self.name}: {self.value:,.2f} {self.unit}{beside}. Target {self.target}: {verdict}"


def at_most(name: str, value: float, limit: float, unit: str, baseline: float | None = None) -> Figure:
    return Figure(name, value, unit, baseline, f"at most {limit} {unit}", value <= limit)
