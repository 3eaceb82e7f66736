"""Red and blue cards: playing one now, choosing its target, or queueing it for its moment."""

from dataclasses import replace

from game.i18n import _
from game.match.director import Beat
from game.rules.croquet.cards import CANCELS, GREEN
from game.rules.croquet.moves import Play
from game.rules.croquet.objections import Objection
from game.rules.croquet.pauses import HARM_THE_ACTIVE
from game.rules.protocol import Card, Seat
from game.scenes.croquet.board import Board
from game.scenes.croquet.shown import CroquetShown
from game.scenes.croquet.targeting import targeting
from game.scenes.table.table import Table
from game.ui.sound import Cue


class Interrupting:
    def __init__(self, table: Table[CroquetShown], board: Board) -> None:
        self._table, self._board = table, board
        self._served: Beat | None = None

    def playable(self, seat: Seat) -> list[Card]:
        return [play.card for play in self._plays(seat)]

    def take(self, seat: Seat, card: Card) -> None:
        table = self._table
        queue = table.queued.setdefault(seat, [])
        plays = [play for play in self._plays(seat) if play.card == card]
        if card in GREEN:
            table.play(Cue.REFUSE)
            table.say(table.edition.words.against(Objection.ONLY_A_SHOT))
        elif plays and plays[0].target is None:
            self._play(seat, plays[0])
        elif plays:
            self.choose_target(seat, card)
        elif card in queue:
            queue.remove(card)
            table.say(_("The card is no longer queued."))
        else:
            queue.append(card)
            live = table.at_rest and table.director.in_beat
            objection = table.match.state.objection(seat, Play(card)) if live else Objection.WRONG_WINDOW
            remark = _("{reason} It is queued until it can be played in this turn.")
            table.say(remark.format(reason=table.edition.words.against(objection)))

    def choose_target(self, seat: Seat, card: Card, start: int | None = None) -> None:
        targets = [play.target for play in self._plays(seat) if play.card == card and play.target is not None]
        mode = targeting(self._table, self._board, card, targets, lambda target: self._play(seat, Play(card, target)))
        if mode.aim and start is not None:
            mode.aim.current = start
        self._table.hold_the_beat()
        self._table.enter(self._table.with_a_way_back(replace(mode, seat=seat)))

    def serve_queue(self) -> None:
        """Once for each beat: a queued card whose moment has come is played, or stops the game to ask."""
        table, director = self._table, self._table.director
        for seat, move in director.lapsed:
            if isinstance(move, Play):
                table.queued.setdefault(seat, []).append(move.card)
        director.lapsed.clear()
        if director.beat is self._served or not director.in_beat:
            return
        self._served = director.beat
        for seat, queue in table.queued.items():
            if play := next((play for play in self._plays(seat) if self._is_due(seat, play, queue)), None):
                queue.remove(play.card)
                if play.target is None and play.card not in CANCELS:
                    director.claim_unseen(seat, play)
                else:
                    table.looks.ask(seat)

    def _is_due(self, seat: Seat, play: Play, queue: list[Card]) -> bool:
        return play.card in queue and not (play.card in HARM_THE_ACTIVE and seat == self._table.shown.turn)

    def _plays(self, seat: Seat) -> list[Play]:
        return [move for move in self._table.claims(seat) if isinstance(move, Play)]

    def _play(self, seat: Seat, play: Play) -> None:
        queue = self._table.queued.get(seat, [])
        if play.card in queue:
            queue.remove(play.card)
        self._table.claim(seat, play)
