"""`simulate`: bots play a series of games, to show their strength, a garden's length and whether seats are fair."""

import argparse
import os
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli.choices import chosen_garden
from game.cli.terminal import UsageError, refuse
from game.plain import plain

if TYPE_CHECKING:
    from game.match.simulation import BotSeries
    from game.match.simulation_tally import Tally

HELP = "let bots play, and tell who wins and how long it takes"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help="croquet or clover")
    add("--games", type=int, default=100, metavar="N", help="how many games to play (default: 100)")
    add(
        "--bots",
        default="normal,normal,normal,normal",
        metavar="A,B,...",
        help="one bot a seat: random, easy, normal, hard or expert (default: four normal)",
    )
    add("--garden", metavar="NAME|FILE", help="the garden for Croquet (default: standard)")
    add("--variant", action="append", default=[], metavar="V", help="back-and-forth or both-ends; may be repeated")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same games (default: 0)")
    add("--jobs", type=int, metavar="N", help="how many processes play (default: one a core)")
    add("--save", type=Path, metavar="DIR", help="write each game's record into this folder")
    add("--json", action="store_true", help="print the results as one line of JSON")


def run(args: argparse.Namespace) -> int:
    from game.match.crew import JobsError
    from game.match.record import RecordError
    from game.match.simulation_report import as_json, as_text

    try:
        series, jobs = _series(args), _jobs(args.jobs)
        if args.save:
            _prepare_folder(args.save, series)
        began = time.perf_counter()
        tally = _play(series, jobs, args.save)
    except (UsageError, RecordError, JobsError) as error:
        return refuse(error, args.json)
    print((as_json if args.json else as_text)(series, tally, time.perf_counter() - began))
    return 0


def _series(args: argparse.Namespace) -> "BotSeries":
    from game.bots.registry import GAMES
    from game.match.record import checked
    from game.match.simulation import BotSeries

    if args.games < 1:
        raise UsageError(f"--games must be at least 1, not {args.games}.")
    bots = tuple(bot.strip() for bot in args.bots.split(","))
    series = BotSeries(args.game, bots, args.games, args.seed, tuple(dict.fromkeys(args.variant)))
    if args.variant and args.game in GAMES and not GAMES[args.game].rules.variants:
        raise UsageError(f"{args.game.title()} has no variants. Leave out --variant.")
    checked(series.header(0))
    has_garden = GAMES[args.game].rules.has_garden
    if args.garden is not None and not has_garden:
        raise UsageError(f"{args.game.title()} is not played in a garden. Leave out --garden.")
    garden = _garden(args.garden) if has_garden else None
    return series._replace(garden=garden, keeps_records=args.save is not None)


def _garden(name: str | None) -> dict[str, Any]:
    import msgspec

    from game.rules.croquet.garden_data import GardenData

    garden: dict[str, Any] = msgspec.to_builtins(GardenData.of(chosen_garden(name).garden))
    return garden


def _jobs(wanted: int | None) -> int:
    if wanted is None:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if wanted < 1:
        raise UsageError(f"--jobs must be at least 1, not {wanted}.")
    return wanted


def _play(series: "BotSeries", jobs: int, folder: Path | None) -> "Tally":
    import msgspec
    from tqdm import tqdm

    from game.match.simulation import play_series
    from game.match.simulation_tally import Tally

    tally = Tally(len(series.bots))
    progress = tqdm(total=series.games, unit="game", leave=False, disable=not sys.stderr.isatty())
    with progress, closing(play_series(series, jobs)) as outcomes:
        for number, outcome in enumerate(outcomes):
            if folder:
                _write(_record_path(folder, series, number), msgspec.json.encode(outcome.record))
            tally.add(outcome)
            progress.update()
    return tally


def _record_path(folder: Path, series: "BotSeries", number: int) -> Path:
    return folder / f"{series.game}-{number + 1:04}.json"


def _prepare_folder(folder: Path, series: "BotSeries") -> None:
    """Refuses before any game is played."""
    from tempfile import TemporaryFile

    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "it is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise UsageError(plain(f"Records cannot be saved in {folder}: {cause}.")) from None
    for number in range(series.games):
        if os.path.lexists(path := _record_path(folder, series, number)):
            raise UsageError(plain(f"{path} exists already. Choose another folder, or move it away."))


def _write(path: Path, data: bytes) -> None:
    try:
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        raise UsageError(plain(f"{path} cannot be written: {error.strerror}.")) from None
