"""Saved matches: one file each, among the unfinished or the finished."""

from collections.abc import Callable

from msgspec.structs import replace

from game.match.record import RecordError
from game.match.replay import replay
from game.storage.chores import Chore
from game.storage.save import FINISHED, UNFINISHED, Save, Saved, document_of
from game.storage.scribe import Scribe
from game.storage.shelf import Shelf
from game.storage.slot import Slot

__all__ = ["Save", "Saved", "Saves"]


class Saves:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._shelves = {False: Shelf(scribe, UNFINISHED), True: Shelf(scribe, FINISHED)}

    def shelf(self, finished: bool = False) -> Shelf:
        return self._shelves[finished]

    def survey(self, finished: bool = False) -> Chore:
        """Brings a shelf up to date. A screen works at this, where the three that follow would keep it waiting."""
        self._scribe.flush()
        return Chore(self.shelf(finished).survey())

    def unfinished(self) -> list[Saved]:
        return self._read(finished=False)

    def finished(self) -> list[Saved]:
        return self._read(finished=True)

    def latest(self) -> Saved | None:
        return next(iter(self._read(finished=False, most=1)), None)

    def slot(
        self, resumed: Saved | None = None, uncounted: bool = False, then: Callable[[str], None] = lambda _name: None
    ) -> Slot:
        return Slot(self._scribe, resumed, uncounted, then)

    def rescue(self, name: str, finished: bool = False) -> Save | None:
        """For a save that reads well, but does not replay: it is set aside, and the most that replays is kept."""
        self._scribe.flush()
        document = document_of(self._scribe, FINISHED if finished else UNFINISHED, name)
        copies = [(path, save, _sound_part(save)) for path, save in document.read_each()]
        best = max((part for *_, part in copies if part), key=lambda part: len(part.moves), default=None)
        for path, save, part in copies:
            if part is not save:
                document.set_aside(path)
        if best:
            self._scribe.later(object(), lambda: document.write(best))
        return best

    def _read(self, finished: bool, most: int | None = None) -> list[Saved]:
        """In full, the latest first."""
        self.survey(finished).finish()
        shelf = self.shelf(finished)
        return [saved for summary in shelf.matches[:most] if (saved := shelf.read(summary.name))]


def _sound_part(save: Save) -> Save | None:
    """The save itself, or it with the moves before the first bad one, if there are any."""
    try:
        replay(save)
    except RecordError as error:
        if error.move is None or error.move == 1:
            return None
        return replace(save, moves=save.moves[: error.move - 1])
    return save
