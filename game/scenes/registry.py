"""The games that the window offers."""

from typing import Any

from game.scenes.clover.edition import CLOVER
from game.scenes.croquet.edition import CROQUET
from game.scenes.table.edition import Edition

EDITIONS: dict[str, Edition[Any]] = {edition.game: edition for edition in (CROQUET, CLOVER)}
