"""Asking a bot for its move, and polling for the answer."""

from typing import NamedTuple, Protocol

from game.bots.protocol import Choice, Sight
from game.bots.registry import bot_for
from game.bots.temperament import Temperament
from game.cast import cast
from game.match.jobs import Errand, InlineErrand, Job, T
from game.match.match import Match
from game.rules.chance import dice
from game.rules.protocol import State


class Question(NamedTuple):
    """All that a bot's answer depends on, as data that can go to another process."""

    game: str
    level: str
    sight: Sight
    seed: int
    moment: int
    temperament: Temperament | None = None

    def answer(self) -> Choice:
        return bot_for(self.game, self.level, self.temperament)(self.sight, dice(self.seed, "bot", self.moment))


def question_for(match: Match, level: str, state: State | None = None) -> Question:
    """The decision that is up, now or in a state ahead, for a bot in the actor's seat."""
    seat = (state or match.state).actor
    assert seat is not None
    header = match.header
    name = header.temperaments[seat] if header.temperaments and header.levels[seat] else None
    temperament = cast().temperaments[name].traits if name else None
    # Events are counted, not moves: the number of passes would tell what the others hold.
    return Question(header.game, level, match.sight(seat, state), header.seed, len(match.events), temperament)


class Thinker(Protocol):
    def warm_up(self) -> None:
        """Gets ready for questions that call for a search."""

    def ask(self, question: Question) -> None:
        """Starts on a question, and forgets any earlier one."""

    def poll(self) -> Choice | None:
        """The answer to the last question, once it is there."""

    def start(self, job: Job[T]) -> Errand[T]:
        """Starts on any other slow work, beside the questions."""

    def close(self) -> None: ...


class InlineThinker:
    """Thinks on the spot."""

    def __init__(self) -> None:
        self._choice: Choice | None = None

    def warm_up(self) -> None:
        pass

    def ask(self, question: Question) -> None:
        self._choice = question.answer()

    def poll(self) -> Choice | None:
        return self._choice

    def start(self, job: Job[T]) -> Errand[T]:
        return InlineErrand(job)

    def close(self) -> None:
        self._choice = None
