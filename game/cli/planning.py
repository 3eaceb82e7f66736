"""From the arguments of `host` to the table that they ask for."""

import argparse
import os
from pathlib import Path
from typing import Any

from game.art.croquet.grounds import garden_for_record
from game.art.tokens import PAINTS, colours_for
from game.bots.protocol import LEVELS
from game.bots.registry import GAMES
from game.cli.stored import stored_at
from game.cli.terminal import warn_of, warn_of_changed_art
from game.gardens.catalogue import open_garden
from game.gardens.faults import MapError
from game.host import party as parties
from game.host.names import person_name
from game.match.match import Match
from game.match.record import Record, RecordError, checked, load_record
from game.match.replay import replay
from game.net.windowless import TablePlan
from game.plain import plain
from game.storage.folders import gardens_folder
from game.storage.party import Member, Party
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.words.registry import WORDS, explain

_PERSON = "person"
_USUAL_SEATS = "person,person,normal"


class PlanError(Exception):
    pass


def plan_of(args: argparse.Namespace, scribe: Scribe) -> TablePlan:
    path = Path(args.what)
    if args.what not in GAMES and not path.suffix and not os.path.lexists(path):
        raise PlanError(f"“{plain(args.what)}” is neither a record nor a game. The games are: {', '.join(GAMES)}.")
    try:
        return _new_game(args) if args.what in GAMES else _continued(path, args, scribe)
    except MapError as error:
        raise PlanError(str(error)) from None
    except RecordError as error:
        raise PlanError(explain(error) if args.what in GAMES else f"{plain(str(path))}: {explain(error)}") from None


def _new_game(args: argparse.Namespace) -> TablePlan:
    rules, title = GAMES[args.what].rules, WORDS[args.what].title
    levels, allowed = _levels(_USUAL_SEATS if args.seats is None else args.seats), rules.seat_counts(rules.variants)
    if len(levels) not in allowed:
        raise PlanError(f"{title} takes {allowed[0]} to {allowed[-1]} players, not {len(levels)}.")
    if args.garden is not None and not rules.has_garden:
        raise PlanError(f"{title} is played without a garden. Leave out --garden.")
    if args.variant and not rules.variants:
        raise PlanError(f"{title} has no variants. Leave out --variant.")
    members: list[Member] = []
    for level, colour in zip(levels, PAINTS, strict=False):
        names = [member.name for member in members]
        members.append(
            Member(len(members) + 1, parties.bot_name(names) if level else person_name(names), colour, level)
        )
    if unknown := set(args.variant) - set(rules.variants):
        raise PlanError(f"There is no variant “{plain(min(unknown))}”. There are: {', '.join(rules.variants)}.")
    party, garden = (
        Party(tuple(members), variants={args.what: tuple(dict.fromkeys(args.variant))}),
        _garden(args.garden),
    )
    checked(parties.deal(party, args.what, garden if rules.has_garden else None, args.seed)[1])
    return TablePlan(args.what, party, garden, args.seed)


def _continued(path: Path, args: argparse.Namespace, scribe: Scribe) -> TablePlan:
    if args.garden is not None or args.variant or args.seed is not None:
        raise PlanError("A record has its own garden, variants and seed, so it takes none of those options.")
    record = load_record(path)
    match, (save, saved) = replay(record, lingers=True), stored_at(path, Saves(scribe))
    warn_of_changed_art(path, record)
    match.skip_idle_rounds()
    if args.seats is None:
        match.seat_a_person()
    else:
        _reseat(match, record, _levels(args.seats))
    header = match.header
    party = parties.party_at(header, colours_for(header.colours, len(header.players)), save.party if save else None)
    garden = header.garden or _garden(None)
    return TablePlan(header.game, party, garden, None, match, saved, save.guests if save else None)


def _reseat(match: Match, record: Record, levels: list[str | None]) -> None:
    if len(levels) != len(record.players):
        raise PlanError(f"The record has {len(record.players)} seats, and --seats names {len(levels)}.")
    for seat, level in enumerate(levels):
        match.hand_over(seat, level)


def _levels(seats: str) -> list[str | None]:
    named = [each.strip() for each in seats.split(",")]
    if unknown := [each for each in named if each != _PERSON and each not in LEVELS]:
        raise PlanError(f"--seats has “{plain(unknown[0])}”. Each seat is one of: {', '.join([_PERSON, *LEVELS])}.")
    return [None if each == _PERSON else each for each in named]


def _garden(name: str | None) -> dict[str, Any]:
    garden_map = open_garden("standard" if name is None else name, [gardens_folder()])
    warn_of(garden_map)
    return garden_for_record(garden_map)
