"""The one format of saves, replays, lessons and bug reports: a set-up and its moves."""

import json
import secrets
from enum import Enum
from pathlib import Path
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import fields, force_setattr, replace

from game.bots.protocol import LEVELS
from game.bots.registry import GAMES
from game.cast import cast
from game.i18n import _
from game.match.formats import NEWEST, format_for
from game.plain import decode_text, plain
from game.rules.protocol import FaceUp, Setup

FORMAT = 1
"""What a record is made with. `in_its_format` raises it, where the content calls for that."""
MAX_BYTES = 10 * 1024 * 1024
MAX_MOVES = 200_000


class RecordError(Exception):
    """A record that cannot be played. Where a move is at fault, `objection` is the rules' reason against it."""

    def __init__(self, message: str, move: int | None = None, objection: Enum | None = None) -> None:
        super().__init__(plain(message))
        self.move = move
        self.objection = objection


class Takeover(Struct, frozen=True):
    """A seat changed hands. Who has it now is in the record's `players` and `bots`; this is who had it until then."""

    seat: int
    after: Annotated[int, Meta(ge=0)]
    """How many moves had been made."""
    from_name: str
    from_bot: str | None = None


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    game: str
    seed: int = 0
    players: tuple[str, ...]
    variants: tuple[str, ...] = ()
    first: int = 1
    """The seat that begins a dealt game."""
    bots: tuple[str | None, ...] = ()
    """For each seat a bot's level, or null for a person."""
    temperaments: tuple[str | None, ...] = ()
    """For each seat a bot's temperament, or null."""
    portraits: tuple[str, ...] = ()
    takeovers: tuple[Takeover, ...] = ()
    colours: tuple[str, ...] = ()
    open_hands: bool = False
    undone: bool = False
    garden: dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    face_up: FaceUp | None = None
    complete: bool = False
    moves: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        force_setattr(self, "players", tuple(map(plain, self.players)))

    @property
    def levels(self) -> tuple[str | None, ...]:
        """As `bots`. A record that does not say has a person in seat 1, against `normal` bots."""
        return self.bots or (None, *["normal"] * (len(self.players) - 1))

    def in_its_format(self) -> Self:
        keys = [each.name for each in _FIELDS if getattr(self, each.name) != each.default]
        keys += {"always_open"}.intersection(self.position or ())
        levels = [*self.bots, *(each.from_bot for each in self.takeovers)]
        return replace(self, format=format_for(record_key=keys, level=levels, game=[self.game], variant=self.variants))

    @property
    def setup(self) -> Setup:
        seats = len(self.players)
        return Setup(self.seed, seats, self.variants, self.first - 1, self.garden, self.position, self.face_up)


_FIELDS = fields(Record)


def new_seed() -> int:
    """With fewer bits, one's own hand would give the seed away, and with it the deck."""
    return secrets.randbits(128)


def load_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(_("The file cannot be read: {cause}.").format(cause=error.strerror)) from None
    return parse_record(data)


def parse_record(data: bytes) -> Record:
    if len(data) > MAX_BYTES:
        raise RecordError(_("The file is larger than 10 MB, the limit for a record."))
    text = decode_text(data)
    if not text.strip():
        raise RecordError(_("The file is empty."))
    try:
        return checked(msgspec.convert(_of_known_format(json.loads(text)), Record, strict=False))
    except RecursionError:
        raise RecordError(_("The file is nested too deep to be a record.")) from None
    except json.JSONDecodeError as error:
        cause = _("it cannot be read from line {line}, column {column}").format(line=error.lineno, column=error.colno)
        raise RecordError(_("The file is damaged, or is not a record: {cause}.").format(cause=cause)) from None
    except (msgspec.ValidationError, ValueError) as error:
        raise RecordError(_("The file is damaged, or is not a record: {cause}.").format(cause=error)) from None


def _of_known_format(content: object) -> object:
    version = content.get("format") if isinstance(content, dict) else None
    if isinstance(version, int | float | str) and not any(version in (n, str(n)) for n in range(1, NEWEST + 1)):
        message = _("The record has format {found}, and this version of the game reads formats up to {known}.")
        raise RecordError(message.format(found=str(version)[:20], known=NEWEST))
    return content


def checked(record: Record) -> Record:
    if len(record.moves) > MAX_MOVES:
        raise RecordError(_("The record has more than 200,000 moves, which is the limit."))
    _check_known(_("game"), [record.game], list(GAMES))
    rules = GAMES[record.game].rules
    _check_known(_("variant"), list(record.variants), list(rules.variants))
    _check_known(_("bot"), [level for level in record.bots if level is not None], list(LEVELS))
    _check_known(_("temperament"), list(filter(None, record.temperaments)), list(cast().temperaments))
    if record.face_up and record.game != "croquet":
        raise RecordError(_("Only a record of Croquet can lay cards face up."))
    seats, allowed = len(record.players), rules.seat_counts(record.variants)
    if seats not in allowed:
        message = _("This game takes {least} to {most} players, not {count}.")
        raise RecordError(message.format(least=allowed[0], most=allowed[-1], count=seats))
    for seat in (record.first, *(takeover.seat for takeover in record.takeovers)):
        if not 1 <= seat <= seats:
            raise RecordError(_("There is no seat {number}.").format(number=seat))
    for name, entries in (("bots", record.bots), ("temperaments", record.temperaments)):
        if entries and len(entries) != seats:
            raise RecordError(_("“{name}” must have one entry for each player.").format(name=name))
    return record


def _check_known(kind: str, names: list[str], known: list[str]) -> None:
    for name in names:
        if name not in known:
            message = _("Unknown {kind} “{name}”. The known ones are: {known}.")
            raise RecordError(message.format(kind=kind, name=name[:40], known=", ".join(known) or "–"))
