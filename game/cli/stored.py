"""A record on the command line may be a save, which has the party and its guests too."""

from pathlib import Path

import msgspec

from game.storage.saves import Save, Saved, Saves


def stored_at(path: Path, saves: Saves) -> tuple[Save | None, Saved | None]:
    """The save in a file, and the same as one of the player's own, if it is that."""
    try:
        save = msgspec.json.decode(path.read_bytes(), type=Save) if path.is_file() else None
    except (OSError, msgspec.DecodeError):
        return None, None
    own = saves.shelf().read(path.stem) if save and path.stem.isascii() else None
    return save, own if own and own.save == save else None
