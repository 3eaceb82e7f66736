"""The games that the window offers."""

from typing import Any

from game.match.record import RecordError
from game.scenes.clover.edition import CLOVER
from game.scenes.croquet.edition import CROQUET
from game.scenes.table.edition import Edition

EDITIONS: dict[str, Edition[Any]] = {edition.game: edition for edition in (CROQUET, CLOVER)}


def explain(error: RecordError) -> str:
    """Why a record is refused, with the rules' objection in words."""
    objection = error.objection
    for edition in EDITIONS.values():
        if objection is not None and objection in edition.words.objections:
            return f"{error} {edition.words.against(objection)}"
    return str(error)
