"""What stands in the prompt's place for a while. A remark is for whoever's hand is up, and goes with that hand."""

from typing import Any

from game.rules.protocol import Seat
from game.scenes.table.display import Display
from game.ui.clock import TICKS_A_SECOND

_TICKS = 6 * TICKS_A_SECOND
_TO_READ = 3 * TICKS_A_SECOND


class Remarks:
    def __init__(self, display: Display[Any]) -> None:
        self._display, self._clock = display, display.clock
        self._words, self._since, self._is_news = "", 0, False
        self._reader: Seat | None = None
        self._moment: int | None = None
        self._kept: dict[Seat, list[str]] = {}

    @property
    def current(self) -> str:
        display = self._display
        outdated = self._moment is not None and not (display.at_rest and self._moment == len(display.timeline.told))
        return "" if outdated or self._reader != display.looks.viewer else self._words

    def say(self, words: str, of_the_moment: bool = False) -> None:
        """A remark `of_the_moment` goes as soon as anything happens."""
        self._words, self._since, self._is_news = words, self._clock.ticks, False
        self._reader = self._display.looks.viewer
        self._moment = len(self._display.timeline.told) if of_the_moment else None

    def announce(self, words: str) -> None:
        """News for whoever is looking."""
        self.say(words)
        self._is_news = True
        self._clock.wake()

    def confide(self, seat: Seat, words: str) -> None:
        """News for one seat. It is kept until that seat's hand is up."""
        self._kept[seat] = [*self._kept.get(seat, [])[-1:], words]

    def forget(self) -> None:
        self._words, self._kept = "", {}

    def give_way(self, to_a_question: bool) -> None:
        """News was not asked for, so it gets its time to be read whatever comes up."""
        if (to_a_question and not self._is_news) or self._clock.ticks - self._since > _TO_READ:
            self._words = ""

    def settle(self) -> None:
        viewer, age = self._display.looks.viewer, self._clock.ticks - self._since
        if self._words and (not self.current or age > (_TO_READ if self._is_news else _TICKS)):
            self._words = ""
            self._clock.wake()
        if viewer is not None and viewer in self._kept:
            self.announce(" ".join(self._kept.pop(viewer)))
