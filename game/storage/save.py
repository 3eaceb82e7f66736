"""One saved match, and the file that it is kept in."""

from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from game.match.formats import NEWEST
from game.match.record import Record, RecordError, checked
from game.storage.documents import Document
from game.storage.party import GuestList, Party
from game.storage.scribe import Scribe

UNFINISHED, FINISHED = "saves", "finished"


class Attempt(Struct, frozen=True, omit_defaults=True):
    """What makes a match a stop of the summer tour."""

    stop: str
    hinted: bool = False


class Save(Record, frozen=True, kw_only=True, omit_defaults=True):
    """A record, with what a list of matches shows without replaying it."""

    saved: float = 0
    order: float = 0
    """Stands in for `saved` in sorting, if the clock had gone back."""
    turns: int = 0
    winner: int | None = None
    uncounted: bool = False
    """It began as a record that was won already, so it adds nothing to the statistics."""
    party: Party | None = None
    """With its tally as it was before this match."""
    guests: GuestList | None = None
    attempt: Attempt | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        try:
            checked(self)
        except RecordError as error:
            raise ValueError(str(error)) from None

    def in_its_format(self) -> Self:
        """Version 1.0 would play an attempt on as a free match."""
        return replace(self, format=NEWEST) if self.attempt else super().in_its_format()


class Saved(NamedTuple):
    name: str
    save: Save


def document_of(scribe: Scribe, folder: str, name: str) -> Document[Save]:
    return Document(scribe.home / folder / f"{name}.json", Save, scribe)
