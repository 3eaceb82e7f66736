"""Red and blue cards: playing one now, choosing its target, or queueing it for its moment."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.i18n import _
from game.rules.croquet.cards import GREEN
from game.rules.croquet.moves import Play
from game.rules.croquet.objections import Objection
from game.rules.croquet.pauses import HARM_THE_ACTIVE
from game.rules.protocol import Card, Move, Seat
from game.scenes.croquet.board import Board
from game.scenes.croquet.targeting import targeting
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.wire.croquet.shown import CroquetShown


class Interrupting:
    def __init__(self, display: Display[CroquetShown], desk: Desk, board: Board) -> None:
        self._display, self._desk, self._board = display, desk, board

    def playable(self, seat: Seat) -> list[Card]:
        return [move.card for move in self._desk.claims(seat) if isinstance(move, Play)]

    def take(self, seat: Seat, card: Card) -> None:
        """While events are being shown, a card is played in the window that they lead to."""
        desk = self._desk
        hurts_its_holder = card in HARM_THE_ACTIVE and seat == desk.client.status.situation.turn
        plays = _plays_of(card, desk.client.ask(seat).claims) if desk.awaits(seat) or not hurts_its_holder else []
        if card in GREEN:
            desk.refuse(self._display.edition.words.against(Objection.ONLY_A_SHOT.name))
        elif not plays:
            self._mark(seat, card)
        elif plays[0].target is None:
            desk.claim(seat, plays[0])
        elif desk.awaits(seat):
            self.choose_target(seat, card)
        else:
            desk.hold_for(seat, partial(self.choose_target, seat, card))

    def choose_target(self, seat: Seat, card: Card, start: int | None = None) -> None:
        desk = self._desk
        targets = [play.target for play in _plays_of(card, desk.claims(seat)) if play.target is not None]
        mode = targeting(self._display, self._board, card, targets, lambda target: desk.claim(seat, Play(card, target)))
        if mode.aim and start is not None:
            mode.aim.current = start
        desk.hold_the_beat(picked=True)
        desk.enter(desk.with_a_way_back(replace(mode, seat=seat)))

    def _mark(self, seat: Seat, card: Card) -> None:
        """Each pick takes the card one further: queued, "stop me", neither."""
        desk, ask = self._desk, self._desk.client.ask(seat)
        match ask.queue.get(card):
            case None:
                desk.client.queue(seat, card, "play")
                objection = ask.why_not.get(card) if desk.awaits(seat) else None
                reason = self._display.edition.words.against(objection or Objection.WRONG_WINDOW.name)
                desk.say(_("{reason} It is queued, and is played as soon as it can be.").format(reason=reason))
            case "play":
                desk.client.queue(seat, card, "stop")
                desk.say(_("The game will stop for you whenever you can play it."))
            case "stop":
                desk.client.queue(seat, card, None)
                desk.say(_("The card is no longer queued."))


def _plays_of(card: Card, moves: Iterable[Move]) -> list[Play]:
    return [move for move in moves if isinstance(move, Play) and move.card == card]
