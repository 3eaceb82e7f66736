"""`play`: opens the window."""

import argparse
import gc
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import listening
from game.cli.choices import chosen_garden, require_a_game_or_record, require_seats
from game.cli.running import run_window
from game.cli.terminal import UsageError, refuse, warn_of_changed_art
from game.plain import plain

if TYPE_CHECKING:
    from game.match.match import Match
    from game.net.invitation import Listening

HELP = "open the window: at the title, straight in a match against bots, or where a record ends"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", nargs="?", metavar="croquet|clover|RECORD")
    parser.add_argument("--garden", metavar="NAME|FILE", help="the garden for Croquet (default: standard)")
    parser.add_argument("--players", type=int, metavar="N", help="you and N - 1 bots (default: 4)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same cards")
    listening.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    gc.disable()  # What is imported lives for ever, so looking for garbage in it only delays the start.
    try:
        return _open_window(args)
    finally:
        gc.enable()


def _open_window(args: argparse.Namespace) -> int:
    from game.match.worker import WorkerThinker
    from game.scenes import launch
    from game.storage.folders import home_folder
    from game.ui.window import NoDisplayError

    try:
        start_match, where = _match_for(args), _listening(args)
        app = launch.open_app(home_folder(), WorkerThinker())
    except UsageError as error:
        return refuse(error)
    except NoDisplayError:
        return refuse("There is no display to open a window on. Only `play` needs one.")
    app.reception.listening = where
    if start_match:
        from game.bots.registry import GAMES
        from game.cli.stored import stored_at
        from game.scenes.play.playing import PlayScene  # The title does without it.

        save, own = stored_at(Path(args.what), app.saves) if args.what and args.what not in GAMES else (None, None)
        if save and save.guests:
            app.stage.push(PlayScene(app, start_match(), saved=own, party=save.party, guests=save.guests))
        else:
            app.stage.push(PlayScene(app, start_match()))
    return run_window(app)


def _listening(args: argparse.Namespace) -> "Listening | None":
    if (args.bind, args.port, args.public_url) == (listening.EVERYWHERE, None, None):
        return None
    from game.net.invitation import ListeningError

    try:
        return listening.listening_of(args)
    except ListeningError as error:
        raise UsageError(str(error)) from None


def _match_for(args: argparse.Namespace) -> "Callable[[], Match] | None":
    """Refuses before the window opens, but names the seats after, when the player's language is known."""
    from game.bots.registry import GAMES

    has_options = any(option is not None for option in (args.garden, args.players, args.seed))
    if args.what is None or args.what in GAMES:
        return _new_match(args.what or next(iter(GAMES)), args) if args.what or has_options else None
    require_a_game_or_record(args.what)
    _refuse_a_garden(Path(args.what))
    if has_options:
        raise UsageError("A record has its own garden, players and seed, so it takes none of those options.")
    match = _recorded_match(Path(args.what))
    return lambda: match


def _refuse_a_garden(path: Path) -> None:
    from game.gardens.catalogue import looks_like_a_map

    if path.suffix.lower() != ".json" and looks_like_a_map(path):
        raise UsageError(f"{plain(str(path))} is a garden, not a record. To play in it, put --garden before it.")


def _new_match(game: str, args: argparse.Namespace) -> "Callable[[], Match]":
    from game.bots.registry import GAMES
    from game.match.match import Match
    from game.scenes.play import seating
    from game.scenes.registry import EDITIONS

    rules, edition = GAMES[game].rules, EDITIONS[game]
    seats = 4 if args.players is None else args.players
    require_seats(game, seats)
    if args.garden is not None and not rules.has_garden:
        raise UsageError(f"{edition.words.title} is played without a garden.")
    garden = chosen_garden(args.garden or None) if rules.has_garden else None
    return lambda: Match(
        seating.new_record(edition, seating.usual_table(edition, seats), garden, seed=args.seed), lingers=True
    )


def _recorded_match(path: Path) -> "Match":
    from game.match.record import RecordError, load_record
    from game.match.replay import replay
    from game.words.registry import explain

    try:
        match = replay(load_record(path), lingers=True)
    except RecordError as error:
        raise UsageError(f"{plain(str(path))}: {explain(error)}") from None
    warn_of_changed_art(path, match.header)
    match.seat_a_person()
    return match
