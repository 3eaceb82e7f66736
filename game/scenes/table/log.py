"""What has happened at a table, in sentences that everybody at the screen may read."""

from itertools import takewhile
from typing import Any

from game.rules.protocol import Event, TurnBegan
from game.scenes.table.display import Display
from game.words.log import News

_DEPTH = 80


def sentence_of(display: Display[Any], event: Event) -> str | None:
    seating = display.seating
    reader = seating.mine[0] if len(seating.mine) == 1 and not seating.curtained else display.onlooker
    return display.edition.words.tell(event.seen_by(reader), display.names)


def latest_news(display: Display[Any]) -> News | None:
    """The last thing that happened in this turn."""
    this_turn = takewhile(lambda event: not isinstance(event, TurnBegan), reversed(display.timeline.told[-_DEPTH:]))
    news = (News(event, sentence) for event in this_turn if (sentence := sentence_of(display, event)))
    return None if display.shown.turn is None else next(news, None)
