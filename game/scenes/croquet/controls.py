"""What a person can do at the Croquet table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.i18n import _
from game.rules.croquet.cards import DIVERSION, GREEN, Step
from game.rules.croquet.moves import Decline, Discard, Divert, Place, Play, Shoot, TakeCroquet
from game.rules.croquet.table import Asks
from game.rules.protocol import Card, Move, Seat
from game.scenes.croquet.aiming import Aiming, situation_at
from game.scenes.croquet.board import Board
from game.scenes.croquet.interrupting import Interrupting
from game.scenes.dialogs.sheet import Offer
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.log import latest_news
from game.scenes.table.modes import Mode
from game.wire.croquet.shown import QUIET, CroquetShown
from game.wire.croquet.situation import CroquetSituation
from game.words.croquet.cards import title_of
from game.words.croquet.situations import describe


class CroquetControls:
    def __init__(self, display: Display[CroquetShown], desk: Desk, board: Board) -> None:
        self._display, self._desk, self._board = display, desk, board
        self._interrupting = Interrupting(display, desk, board)

    def deciding(self, seat: Seat) -> Mode:
        seen = situation_at(self._desk)
        match seen.asks:
            case Asks.PLACE:
                return replace(self._aiming(seat).placing(), take=self.waiting(seat).take)
            case Asks.STEP:
                return self._aiming(seat).diverting(seen.route)
            case Asks.CROQUET:
                return self._croquet_or_not(seat, seen)
            case Asks.DISCARD:
                prompt = _("Choose a card to discard ({count} to go).").format(count=seen.to_discard)
                return Mode(
                    prompt, seat, lit=self._display.shown.hands[seat], dims=True, take=partial(self._discard, seat)
                )
        return self._shot(seat, seen)

    def waiting(self, seat: Seat) -> Mode:
        take = partial(self._interrupting.take, seat)
        return Mode("", seat, lit=self._interrupting.playable(seat), take=take)

    def situation(self) -> str:
        return describe(
            situation_at(self._desk), self._display.names, latest_news(self._display), self._display.looks.viewer
        )

    def point_out(self, seat: Seat, moves: Sequence[Move]) -> None:
        move = moves[0]
        steps = tuple(Step(step.direction) for step in moves if isinstance(step, Divert))
        match move:
            case Place(side):
                self._desk.enter(self._aiming(seat).placing(side))
            case Shoot(card, direction) if card == DIVERSION:
                self._desk.enter(self._aiming(seat).diverting(steps, direction))
            case Shoot(card, direction):
                self._desk.enter(self._aiming(seat).shooting(card, direction))
            case TakeCroquet(direction):
                self._desk.enter(self._aiming(seat).croqueting(direction))
            case Play(card, target) if target is not None:
                self._interrupting.choose_target(seat, card, target)
            case Play(card) | Discard(card):
                self._desk.point_at_card(card)
            case Decline():
                self._desk.enter(replace(self._desk.mode, focus="decline"))

    def _aiming(self, seat: Seat) -> Aiming:
        return Aiming(self._desk, self._board, seat, partial(self.deciding, seat))

    def _discard(self, seat: Seat, card: Card) -> None:
        self._desk.decide(seat, Discard(card))

    def _shot(self, seat: Seat, seen: CroquetSituation) -> Mode:
        display = self._display
        greens = [card for card in self._display.shown.hands[seat] if card in GREEN]

        def take(card: Card | None) -> None:
            if card is None or card in GREEN:
                self._desk.enter(self._aiming(seat).shooting(card))
            else:
                self._interrupting.take(seat, card)

        mode = Mode("", seat, lit=[*greens, *self._interrupting.playable(seat)], dims=True, take=take)
        mode = self._aiming(seat).with_prospects(mode, lambda: display.pointed)
        if not greens:
            quiet = Offer(QUIET, title_of(QUIET), partial(take, None), primary=True)
            prompt = _("No green card! You must go two fields, and it costs your whole hand.")
            return replace(mode, prompt=prompt, offers=[quiet], focus=QUIET)
        if seen.croqueting:
            return replace(
                mode,
                prompt=_("Choose a green card to send {name}’s ball away.").format(name=display.names[seen.ball]),
            )
        if seen.getting_hard:
            return replace(mode, prompt=_("Choose a green card. This shot must go NW, N or NE."))
        return replace(mode, prompt=_("Your shot, {name}. Choose a green card.").format(name=display.names[seat]))

    def _croquet_or_not(self, seat: Seat, seen: CroquetSituation) -> Mode:
        display, options = self._display, self._desk.client.ask(seat).moves
        offers = [Offer("decline", _("Leave it"), partial(self._desk.decide, seat, Decline()), len(options) == 1)]
        if len(options) > 1:
            offers.insert(
                0, Offer("croquet", _("Croquet!"), lambda: self._desk.enter(self._aiming(seat).croqueting()), True)
            )
            prompt = _("You hit {name}’s ball. Spend a card on sending it away?")
        else:
            prompt = _("You hit {name}’s ball, but there is no room to croquet it.")
        return replace(self.waiting(seat), prompt=prompt.format(name=display.names[seen.struck or 0]), offers=offers)
