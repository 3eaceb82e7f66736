"""What the player has chosen."""

from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.match.formats import format_for
from game.storage.documents import FORMAT, Document
from game.storage.party import HeldPad, Party
from game.storage.scribe import Scribe

Volume = Annotated[int, Meta(ge=0, le=10)]
Pixels = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]

Level = Literal["easy", "normal", "hard", "expert"]
SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 1.8, "instant": float("inf")}


class Chair(Struct, frozen=True):
    name: str
    colour: str
    bot: Level | None = None
    more_time: bool = False
    portrait: str = ""


class LastTable(Struct, frozen=True):
    chairs: Annotated[tuple[Chair, ...], Meta(min_length=1, max_length=6)]
    garden: str = "standard"
    """The name of a built-in garden, or the path of another."""
    variants: tuple[str, ...] = ()
    open_hands: bool = False


class LastWindow(Struct, frozen=True):
    place: tuple[Pixels, Pixels, Pixels, Pixels]
    """Left, top, width and height."""
    maximised: bool = False


class Settings(Struct, frozen=True):
    format: int = FORMAT
    language: str = ""
    printed_titles: bool = False
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    beat: Literal["short", "normal", "long", "endless"] = "normal"
    stops: Literal["never", "matters", "always"] = "matters"
    beer_race: bool = True
    chatty_rivals: bool = True
    phrases: bool = True
    fullscreen: bool = False
    window: LastWindow | None = None
    large_text: bool = False
    reduced_motion: bool = False
    effects: Volume = 7
    ambience: Volume = 5
    music: Volume = 7
    rumble: bool = True
    keys: dict[str, str] = {}
    buttons: dict[str, str] = {}
    tables: dict[str, LastTable] = {}
    by_lot: dict[str, bool] = {}
    """For each game, whether lots are drawn for who begins."""
    party: Party | None = None
    """The last to play, with its tally."""
    pads: dict[str, HeldPad | None] = {}
    """By a person's name. None stands for the mouse and the keys."""
    welcomed: bool = False
    lessons_done: tuple[str, ...] = ()

    def in_its_format(self) -> Self:
        levels = (chair.bot for table in self.tables.values() for chair in table.chairs)
        return replace(self, format=format_for(level=levels))


class SettingsStore:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._document = Document(scribe.home / "settings.json", Settings, scribe)
        self.current = self._document.read() or Settings()

    def change(self, **changes: Any) -> None:
        """Writes only what has changed over what is stored, which another window may have changed too."""
        before, self.current = self.current, replace(self.current, **changes)
        self._scribe.later(object(), lambda: self._merge(before, changes))

    def _merge(self, before: Settings, changes: dict[str, Any]) -> None:
        stored = self._document.read() or before
        merged = {name: _merged(getattr(stored, name), getattr(before, name), new) for name, new in changes.items()}
        self._document.write(replace(stored, **merged))


def _merged(stored: Any, old: Any, new: Any) -> Any:
    if isinstance(new, dict):
        theirs = {key: value for key, value in stored.items() if key in new or key not in old}
        return theirs | {key: value for key, value in new.items() if key not in old or old[key] != value}
    return tuple(dict.fromkeys(stored + new)) if isinstance(new, tuple) else new
