"""What a person can do at the Croquet table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.i18n import _
from game.rules.croquet.cards import DIVERSION, GREEN, Step
from game.rules.croquet.moves import Decline, Discard, Divert, Place, Play, Shoot, TakeCroquet
from game.rules.croquet.table import Asks
from game.rules.croquet.table import Table as Rules
from game.rules.protocol import Card, Move, Seat
from game.scenes.croquet.aiming import Aiming
from game.scenes.croquet.beer import run_for_beer
from game.scenes.croquet.board import Board
from game.scenes.croquet.card_words import QUIET, title_of
from game.scenes.croquet.interrupting import Interrupting
from game.scenes.croquet.shown import CroquetShown
from game.scenes.croquet.situations import describe
from game.scenes.table.modes import Mode, Offer
from game.scenes.table.table import Table


class CroquetControls:
    def __init__(self, table: Table[CroquetShown], board: Board) -> None:
        self._table, self._board = table, board
        self._interrupting = Interrupting(table, board)
        self.tick = self._interrupting.serve_queue

    def deciding(self, seat: Seat) -> Mode:
        seen: Rules = self._table.match.ahead().view(seat).table
        match seen.asks:
            case Asks.PLACE:
                return replace(self._aiming(seat).placing(), take=self.waiting(seat).take)
            case Asks.STEP:
                return self._aiming(seat).diverting(seen.stroke.route)
            case Asks.CROQUET:
                return self._croquet_or_not(seat, seen)
            case Asks.DISCARD:
                prompt = _("Choose a card to discard ({count} to go).").format(count=seen.to_discard)
                return Mode(prompt, seat, lit=seen.hands[seat], dims=True, take=partial(self._discard, seat))
        return self._shot(seat, seen)

    def waiting(self, seat: Seat) -> Mode:
        take = partial(self._interrupting.take, seat)
        return Mode("", seat, lit=self._interrupting.playable(seat), take=take)

    def situation(self) -> str:
        return describe(self._table)

    def point_out(self, seat: Seat, moves: Sequence[Move]) -> None:
        table, move = self._table, moves[0]
        steps = tuple(Step(step.direction) for step in moves if isinstance(step, Divert))
        match move:
            case Place(side):
                table.enter(self._aiming(seat).placing(side))
            case Shoot(card, direction) if card == DIVERSION:
                table.enter(self._aiming(seat).diverting(steps, direction))
            case Shoot(card, direction):
                table.enter(self._aiming(seat).shooting(card, direction))
            case TakeCroquet(direction):
                table.enter(self._aiming(seat).croqueting(direction))
            case Play(card, target) if target is not None:
                self._interrupting.choose_target(seat, card, target)
            case Play(card) | Discard(card):
                table.point_at_card(card)
            case Decline():
                table.enter(replace(table.mode, focus="decline"))

    def chance(self) -> None:
        run_for_beer(self._table)

    def _aiming(self, seat: Seat) -> Aiming:
        return Aiming(self._table, self._board, seat, partial(self.deciding, seat))

    def _discard(self, seat: Seat, card: Card) -> None:
        self._table.decide(seat, Discard(card))

    def _shot(self, seat: Seat, seen: Rules) -> Mode:
        table = self._table
        greens = [card for card in seen.hands[seat] if card in GREEN]

        def take(card: Card | None) -> None:
            if card is None or card in GREEN:
                table.enter(self._aiming(seat).shooting(card))
            else:
                self._interrupting.take(seat, card)

        mode = Mode("", seat, lit=[*greens, *self._interrupting.playable(seat)], dims=True, take=take)
        if not greens:
            quiet = Offer(QUIET, title_of(QUIET), partial(take, None), primary=True)
            prompt = _("No green card! You must go two fields, and it costs your whole hand.")
            return replace(mode, prompt=prompt, offers=[quiet], focus=QUIET)
        if seen.croqueting:
            return replace(
                mode,
                prompt=_("Choose a green card to send {name}’s ball away.").format(name=table.names[seen.stroke.ball]),
            )
        if seen.getting_hard:
            return replace(mode, prompt=_("Choose a green card. This shot must go NW, N or NE."))
        return replace(mode, prompt=_("Your shot, {name}. Choose a green card.").format(name=table.names[seat]))

    def _croquet_or_not(self, seat: Seat, seen: Rules) -> Mode:
        table = self._table
        offers = [
            Offer("decline", _("Leave it"), partial(table.decide, seat, Decline()), len(table.director.options()) == 1)
        ]
        if len(table.director.options()) > 1:
            offers.insert(
                0, Offer("croquet", _("Croquet!"), lambda: table.enter(self._aiming(seat).croqueting()), True)
            )
            prompt = _("You hit {name}’s ball. Spend a card on sending it away?")
        else:
            prompt = _("You hit {name}’s ball, but there is no room to croquet it.")
        return replace(
            self.waiting(seat), prompt=prompt.format(name=table.names[seen.stroke.struck or 0]), offers=offers
        )
