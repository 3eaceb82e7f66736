"""The faces that players make, and what the rivals say. It hears only what an onlooker would."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.cast import Mood, cast
from game.rules.protocol import NOBODY, Event, Seat
from game.ui.clock import Clock
from game.wire.messages import Seating
from game.words.kit import Words
from game.words.stirs import MoodChange, in_any_game

_FACE_SECONDS = 2.6
_TABLE_SILENCE, _OWN_SILENCE = 14, 35
"""The least seconds from one line to the next: of anybody, and of the same rival."""


class Expression(NamedTuple):
    mood: Mood = Mood.CALM
    line: str = ""
    """Not yet translated."""
    since: float = 0


class Banter:
    def __init__(self, clock: Clock, words: Words, seating: Seating, portraits: Sequence[str]) -> None:
        self._clock, self._words = clock, words
        self._rivals = [
            cast().rivals.get(each) if bot else None for each, bot in zip(portraits, seating.levels, strict=True)
        ]
        self._faces: dict[Seat, Expression] = {}
        self._spoke_at: dict[Seat, float] = {}
        self._said = Counter[MoodChange]()
        self._heard: int | None = None

    def face(self, seat: Seat) -> Expression:
        face = self._faces.get(seat)
        return face if face and self._clock.now < face.since + _FACE_SECONDS else Expression()

    def speak(self, seat: Seat, line: str) -> None:
        """A person's set phrase."""
        self._faces[seat] = Expression(self.face(seat).mood, line, self._clock.now)
        self._clock.wake(_FACE_SECONDS)

    def follow(self, told: Sequence[Event], turn: Seat, chatty: bool) -> None:
        """What was told before the first call is history, and stirs nobody."""
        news, self._heard = () if self._heard is None else told[self._heard :], len(told)
        for event in (each.seen_by(NOBODY) for each in news):
            for stir in self._words.stirs(event, turn) or in_any_game(event, len(self._rivals)):
                if not self.face(stir.seat).line:
                    self._faces[stir.seat] = Expression(
                        stir.mood, self._line_for(stir) if chatty else "", self._clock.now
                    )
                    self._clock.wake(_FACE_SECONDS)

    def _line_for(self, stir: MoodChange) -> str:
        rival, now = self._rivals[stir.seat], self._clock.now
        silences = (at + (_OWN_SILENCE if seat == stir.seat else _TABLE_SILENCE) for seat, at in self._spoke_at.items())
        if rival is None or any(now < end for end in silences):
            return ""
        lines, said = rival.lines[stir.mood], self._said[stir]
        self._spoke_at[stir.seat], self._said[stir] = now, said + 1
        return lines[said % len(lines)]
