"""Where the shared parts of a table lie. Each game lays them out in its own way."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect


@dataclass(frozen=True)
class Layout:
    board: FRect
    seats: Sequence[FRect]
    toolbar: FRect
    log: FRect
    close_up: FRect
    """Where a card is enlarged. It may cover the seats and the log, but never the board or the hand."""
    desk: FRect
    """The panel behind the prompt, the hand and the hints."""
    prompt: FRect
    offers: FRect
    hand: FRect
    hints: FRect
    draw_pile: FRect

    @property
    def close_up_aside(self) -> FRect:
        """For when the usual place holds something that must stay in sight."""
        return self.close_up.move(self.close_up.w + 14, 0)
