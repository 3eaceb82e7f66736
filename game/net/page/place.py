"""A phone's place at a running table: what its link has told it, and what its owner is choosing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from msgspec.structs import replace

from game.net.page.model import Face
from game.net.pictures import Pictures
from game.plain import brief
from game.rules.protocol import NOBODY, Card, Event, Move, Seat, TurnBegan
from game.wire.client import Client
from game.wire.link import HostLink
from game.wire.messages import Ask, Welcome
from game.wire.shown import S, merge_draws
from game.words.log import News
from game.words.registry import WORDS

_EVENTS_TOLD = 40


@dataclass
class Intent:
    """A move that is being put together."""

    card: Card | None = None
    """The one that is held up, to be read or played."""
    aim: int | None = None
    steps: tuple[int, ...] = ()
    """Earlier aims of the same move."""


class PhonePlace(Generic[S]):
    def __init__(self, link: HostLink, pictures: Pictures, advances: dict[str, Callable[[Any, Event], Any]]) -> None:
        self.client, self.pictures = Client(link), pictures
        self.game = self.client.welcome.game
        self.words = WORDS[self.game]
        self.intent = Intent()
        self.remark: Callable[[], str] = str
        """Put into words when it is shown, in the language of that moment."""
        self._advance = advances[self.game]
        self._welcome: Welcome | None = None
        self._pictured: dict[Seat, S] = {}
        self._folded = 0
        self.follow()

    @property
    def seat(self) -> Seat:
        """NOBODY for a watcher."""
        return next(iter(self.client.seating.mine), NOBODY)

    @property
    def names(self) -> Sequence[str]:
        return [brief(name) for name in self.client.seating.names]

    @property
    def shown(self) -> S:
        return self._pictured[self.seat]

    @property
    def ask(self) -> Ask:
        return self.client.ask(self.seat)

    @property
    def hand(self) -> Sequence[Card]:
        return self.open_hand(self.seat)

    @property
    def decides(self) -> bool:
        return self.seat in self.client.status.deciders

    @property
    def is_asked(self) -> bool:
        """Whether a round of asking waits for this seat."""
        status = self.client.status
        return self.seat in status.holders or (status.beat is not None and self.seat in status.beat.waiting)

    def open_hand(self, seat: Seat) -> Sequence[Card]:
        """Empty unless this link is told that hand."""
        return self._pictured[seat].hands[seat] if seat in self._pictured and seat != NOBODY else ()

    def face(self, card: Card) -> Face:
        return Face(self.pictures.card(self.game, card), self.words.card_title(card), self.words.card_rules(card))

    def sum_up(self, seat: Seat) -> str:
        return self.words.sum_up(self.client.events, self.shown, seat)

    def news(self) -> Iterator[News]:
        """The latest first."""
        names = self.names
        for event in reversed(list(merge_draws(self.client.events[-_EVENTS_TOLD:]))):
            if sentence := self.words.tell(event.seen_by(self.seat), names):
                yield News(event, sentence)

    def follow(self) -> None:
        """Moves the picture on with all that the link has told."""
        client = self.client
        if client.welcome is not self._welcome:
            seating = client.seating
            viewers = {self.seat, *(seating.people if seating.mine and not seating.secret else ())}
            opening: Any = client.welcome.opening
            self._pictured = {viewer: replace(opening, viewer=viewer) for viewer in viewers}
            self._welcome, self._folded, self.intent = client.welcome, 0, Intent()
        news, self._folded = client.events[self._folded :], len(client.events)
        for event in news:
            self._take_in(event)
        if news:
            card = self.intent.card if self.intent.card in self.hand else None
            same_turn = not any(isinstance(event, TurnBegan) for event in news)
            self.intent = Intent(card, self.intent.aim if card and same_turn else None)

    def hold_up(self, card: Card | None) -> None:
        """Reaching for a card that can be played is as good as a shout, unless somebody is only aiming."""
        if card != self.intent.card or card is None:
            self.intent, self.remark = Intent(card), str
        playable = any(getattr(move, "card", None) == card for move in self.ask.claims)
        if card and playable and not self.client.status.deciders:
            self.shout()

    def shout(self) -> None:
        if self.ask.may_shout:
            self.client.wait(self.seat)

    def aim_at(self, target: int) -> None:
        self.intent.aim = target

    def decide(self, *moves: Move) -> None:
        self.client.decide(self.seat, moves)
        self.hold_up(None)

    def claim(self, move: Move) -> None:
        self.client.claim(self.seat, move)
        self.hold_up(None)

    def let_pass(self, rest_of_turn: bool = False) -> None:
        self.client.let_pass(self.seat, rest_of_turn)
        self.hold_up(None)

    def _take_in(self, event: Event) -> None:
        self._pictured = {seat: self._advance(shown, shown.sight_of(event)) for seat, shown in self._pictured.items()}
        seat, names, seen = self.seat, self.names, event.seen_by(self.seat)
        if seat != NOBODY and self.words.confide(seen, seat, names):
            self.remark = lambda: self.words.confide(seen, seat, names) or ""
        elif isinstance(event, TurnBegan) and event.seat != seat:
            self.remark = str
