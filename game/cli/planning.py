"""From the arguments of `host` to the table that they ask for."""

import argparse
from pathlib import Path

from game.art.croquet.grounds import garden_for_record
from game.art.tokens import PAINTS, colours_for
from game.bots.protocol import LEVELS
from game.bots.registry import GAMES
from game.cli.choices import chosen_garden, require_a_game_or_record, require_seats
from game.cli.stored import stored_at
from game.cli.terminal import UsageError, warn_of_changed_art
from game.host import party as parties
from game.host.names import person_name
from game.match.match import Match
from game.match.record import Record, RecordError, checked, load_record
from game.match.replay import replay
from game.net.windowless import TablePlan
from game.plain import plain
from game.storage.party import Member, Party
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.words.registry import WORDS, explain

_PERSON = "person"
_USUAL_SEATS = "person,person,normal"


def plan_of(args: argparse.Namespace, scribe: Scribe) -> TablePlan:
    path = Path(args.what)
    require_a_game_or_record(args.what)
    try:
        return _new_game(args) if args.what in GAMES else _continued(path, args, scribe)
    except RecordError as error:
        raise UsageError(explain(error) if args.what in GAMES else f"{plain(str(path))}: {explain(error)}") from None


def _new_game(args: argparse.Namespace) -> TablePlan:
    rules, title = GAMES[args.what].rules, WORDS[args.what].title
    levels = _levels(_USUAL_SEATS if args.seats is None else args.seats)
    require_seats(args.what, len(levels))
    if args.garden is not None and not rules.has_garden:
        raise UsageError(f"{title} is played without a garden. Leave out --garden.")
    if args.variant and not rules.variants:
        raise UsageError(f"{title} has no variants. Leave out --variant.")
    members: list[Member] = []
    for level, colour in zip(levels, PAINTS, strict=False):
        names = [member.name for member in members]
        members.append(
            Member(len(members) + 1, parties.bot_name(names) if level else person_name(names), colour, level)
        )
    if unknown := set(args.variant) - set(rules.variants):
        raise UsageError(f"There is no variant “{plain(min(unknown))}”. There are: {', '.join(rules.variants)}.")
    party = Party(tuple(members), variants={args.what: tuple(dict.fromkeys(args.variant))})
    garden = garden_for_record(chosen_garden(args.garden))
    checked(parties.deal(party, args.what, garden if rules.has_garden else None, args.seed)[1])
    return TablePlan(args.what, party, garden, args.seed)


def _continued(path: Path, args: argparse.Namespace, scribe: Scribe) -> TablePlan:
    if args.garden is not None or args.variant or args.seed is not None:
        raise UsageError("A record has its own garden, variants and seed, so it takes none of those options.")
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
    garden = header.garden or garden_for_record(chosen_garden(None))
    return TablePlan(header.game, party, garden, None, match, saved, save.guests if save else None)


def _reseat(match: Match, record: Record, levels: list[str | None]) -> None:
    if len(levels) != len(record.players):
        raise UsageError(f"The record has {len(record.players)} seats, and --seats names {len(levels)}.")
    for seat, level in enumerate(levels):
        match.hand_over(seat, level)


def _levels(seats: str) -> list[str | None]:
    named = [each.strip() for each in seats.split(",")]
    if unknown := [each for each in named if each != _PERSON and each not in LEVELS]:
        raise UsageError(f"--seats has “{plain(unknown[0])}”. Each seat is one of: {', '.join([_PERSON, *LEVELS])}.")
    return [None if each == _PERSON else each for each in named]
