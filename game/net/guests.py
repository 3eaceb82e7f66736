"""Which seats are played from elsewhere, and by whom. Seats go by their names, which last from game to game."""

from collections.abc import Collection, Iterator, Mapping

OPEN = ""


class Guests:
    def __init__(self, marks: Mapping[str, str] | None = None) -> None:
        self.marks = dict(marks or {})
        """For each name the mark of its holder's secret, or OPEN. In the order in which they were taken."""

    def __contains__(self, name: object) -> bool:
        return name in self.marks

    def __iter__(self) -> Iterator[str]:
        return iter(self.marks)

    @property
    def open(self) -> list[str]:
        return self.held_with(OPEN)

    def held_with(self, mark: str) -> list[str]:
        return [name for name, held in self.marks.items() if held == mark]

    def give(self, name: str, mark: str = OPEN) -> None:
        self.release(name)
        self.marks[name] = mark

    def release(self, name: str) -> None:
        """The seat is no longer one for a guest."""
        self.marks.pop(name, None)

    def keep_only(self, names: Collection[str]) -> None:
        self.marks = {name: mark for name, mark in self.marks.items() if name in names}
