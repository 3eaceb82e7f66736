"""Red and blue cards: playing one now, choosing its target, or queueing it for its moment."""

from game.i18n import _
from game.match.director import Beat
from game.rules.croquet.cards import CANCELS, GREEN
from game.rules.croquet.compass import Field
from game.rules.croquet.moves import Play
from game.rules.croquet.objections import Objection
from game.rules.croquet.pauses import HARM_THE_ACTIVE
from game.rules.protocol import Card, Seat
from game.scenes.croquet.board import Board
from game.scenes.croquet.card_words import title_of
from game.scenes.croquet.shown import CroquetShown
from game.scenes.table.modes import Aim, Mode, Offer
from game.scenes.table.table import Table
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, NIGHT, SUN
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
        table, board = self._table, self._board
        targets = [play.target for play in self._plays(seat) if play.card == card and play.target is not None]
        route = table.shown.route
        if card == "hole" and route:
            path = board.foresee(*route).path
            fields = {step: path[step] for step in targets}
            prompt = _("Where is the hole? Choose a field of the route.")
        else:
            fields, prompt = {ball: board.spot_of(ball) for ball in targets}, _("Choose a ball for “{card}”.")
        aim = Aim(
            targets,
            targets[0] if start is None else start,
            lambda target: board.at(fields[target]),
            lambda target: self._play(seat, Play(card, target)),
        )
        back = table.reconsider

        def label(canvas: Canvas) -> None:
            self._mark_targets(canvas, list(fields.values()), fields[aim.current])
            x, y = board.at(fields[aim.current])
            words = _("Stops here") if card == "hole" else table.names[aim.current]
            aside = (board.camera.unit + 64) * (1 if x < board.camera.rect.centerx else -1)
            is_level = len({row for _column, row in fields.values()}) == 1
            spot = (x, y - board.camera.unit - 14) if is_level else (x + aside, y)
            board.draw_label(canvas, words, spot, "check", good=True)

        table.hold_the_beat()
        offers = [Offer("back", _("Back"), back, icon="undo")]
        table.enter(
            Mode(prompt.format(card=title_of(card)), seat, offers, [card], held=card, aim=aim, back=back, label=label)
        )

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

    def _mark_targets(self, canvas: Canvas, fields: list[Field], chosen: Field) -> None:
        unit = self._board.camera.unit
        for field in fields:
            canvas.disc(self._board.at(field), unit * 0.62, NIGHT, outline=6)
            canvas.disc(
                self._board.at(field),
                unit * 0.6,
                SUN if field == chosen else CREAM,
                outline=4 if field == chosen else 2,
            )
