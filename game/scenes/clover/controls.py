"""What a person can do at the Clover table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.i18n import _
from game.points import Point
from game.rules.clover.cards import LUCKY, PILES, Pile
from game.rules.clover.moves import Draw, Give, HandOn, Lay, Pick, Show
from game.rules.clover.table import Asks
from game.rules.protocol import Card, Move, Seat
from game.scenes.clover import preview
from game.scenes.clover.layout import pile_pose, pile_rect
from game.scenes.dialogs.sheet import Offer
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.modes import Crosshair, Mode
from game.ui.canvas import Canvas
from game.ui.palette import INK, RED, WHITE
from game.wire.clover.shown import CloverShown
from game.wire.clover.situation import CloverSituation
from game.words.clover.situations import describe


class CloverControls:
    def __init__(self, display: Display[CloverShown], desk: Desk) -> None:
        self._display, self._desk = display, desk

    def deciding(self, seat: Seat) -> Mode:
        display = self._display
        seen = self._situation
        choosing = Mode("", seat, lit=display.shown.hands[seat], dims=True)
        match seen.asks:
            case Asks.PICK:
                return self._picking(seat)
            case Asks.GIVE:
                prompt = _("Give a card to a rival. Which card?")
                return replace(choosing, prompt=prompt, take=lambda card: self._desk.enter(self._giving(seat, card)))
            case Asks.HAND_ON:
                prompt = _("Choose a card to pass on to {name}.").format(
                    name=display.names[(seat + seen.step) % len(display.names)]
                )
                return replace(choosing, prompt=prompt, take=lambda card: self._desk.decide(seat, HandOn(card)))
        return self._playing(seat)

    def waiting(self, seat: Seat) -> Mode:
        may_show = bool(self._desk.claims(seat))

        def take(card: Card) -> None:
            if card == LUCKY and self._desk.client.ask(seat).claims:
                self._desk.claim(seat, Show())
            else:
                self._desk.refuse(_("Wait for your turn."))

        return Mode("", seat, lit=[LUCKY] * may_show, take=take)

    def situation(self) -> str:
        return describe(self._situation, self._display.names)

    def point_out(self, seat: Seat, moves: Sequence[Move]) -> None:
        match moves[0]:
            case Lay(card, pile):
                self._desk.enter(self._laying(seat, card, pile))
            case Give(card, rival):
                self._desk.enter(self._giving(seat, card, rival))
            case Pick(rival, None):
                self._desk.enter(self._picking(seat, rival))
            case Pick(rival, str(card)):
                self._desk.enter(replace(self._picking_from(seat, rival), lit=[card]))
            case HandOn(card):
                self._desk.point_at_card(card)
            case Show():
                self._desk.point_at_card(LUCKY)
            case Draw():
                self._desk.enter(replace(self._playing(seat), focus="draw"))

    @property
    def _situation(self) -> CloverSituation:
        situation = self._desk.client.status.situation
        assert isinstance(situation, CloverSituation)
        return situation

    def _playing(self, seat: Seat) -> Mode:
        display, options = self._display, self._desk.client.ask(seat).moves
        playable = {move.card for move in options if isinstance(move, Lay)}

        def take(card: Card) -> None:
            if card in playable:
                self._desk.enter(self._laying(seat, card))
            else:
                self._desk.refuse(display.edition.words.against(self._desk.client.ask(seat).why_not[card]))

        def paint(canvas: Canvas) -> None:
            if (card := display.pointed) and card in playable:
                preview.draw_ways(canvas, display, seat, card)
                preview.draw_places(canvas, display, self._piles_for(seat, card))

        def label(canvas: Canvas) -> None:
            if card := display.pointed:
                if card in playable:
                    preview.draw_effect(canvas, display, seat, card, None)
                else:
                    preview.draw_obstacle(canvas, display, card)

        draw = Offer("draw", _("Draw a card"), partial(self._desk.decide, seat, Draw()), not playable, "cards")
        prompt = (
            _("Your turn, {name}. Play a glowing card, or draw.")
            if playable
            else _("None of your cards fits, {name}. Draw one.")
        )
        offers = [draw] * (Draw() in options)
        mode = Mode(prompt.format(name=display.names[seat]), seat, offers, playable, dims=True, take=take)
        return replace(mode, on_the_pile=draw.act if offers else None, paint=paint, label=label)

    def _piles_for(self, seat: Seat, card: Card) -> list[Pile]:
        return [move.pile for move in self._desk.client.ask(seat).moves if isinstance(move, Lay) and move.card == card]

    def _laying(self, seat: Seat, card: Card, start: Pile | None = None) -> Mode:
        display = self._display
        piles = self._piles_for(seat, card)

        def choose(pile: Pile) -> None:
            self._desk.decide(seat, Lay(card, pile))

        def place_of(pile: Pile) -> Point:
            return pile_pose(display.layout, pile).centre

        aim = Crosshair(
            PILES, piles[0] if start is None else start, place_of, choose, lambda: display.layout.board.center
        )

        def paint(canvas: Canvas) -> None:
            preview.draw_ways(canvas, display, seat, card)
            preview.draw_places(canvas, display, piles)

        def label(canvas: Canvas) -> None:
            pose = pile_pose(display.layout, aim.current)
            if aim.current in piles:
                preview.draw_effect(canvas, display, seat, card, aim.current)
                held = pose._replace(width=pose.width * 0.7)
                canvas.box(pile_rect(held).inflate(12, 12), WHITE, 12)
                display.deck.draw(canvas, card, held)
            else:
                canvas.disc(pose.centre, 30, WHITE)
                canvas.disc(pose.centre, 26, RED)
                canvas.icon("close", pose.centre, 28, WHITE)

        prompt = _("Which card will you cover?")
        return self._desk.with_a_way_back(
            replace(self._playing(seat), prompt=prompt, held=card, aim=aim, paint=paint, label=label)
        )

    def _giving(self, seat: Seat, card: Card, start: Seat | None = None) -> Mode:
        rivals = sorted({move.seat for move in self._desk.client.ask(seat).moves if isinstance(move, Give)})
        mode = self._among_rivals(
            self.deciding(seat), rivals, start, lambda rival: self._desk.decide(seat, Give(card, rival))
        )
        return self._desk.with_a_way_back(replace(mode, prompt=_("Who gets the card?"), held=card))

    def _picking(self, seat: Seat, start: Seat | None = None) -> Mode:
        options = self._desk.client.ask(seat).moves

        def choose(rival: Seat) -> None:
            if Pick(rival) in options:
                self._desk.decide(seat, Pick(rival))
            else:
                self._desk.enter(self._picking_from(seat, rival))

        rivals = sorted({move.seat for move in options if isinstance(move, Pick)})
        return self._among_rivals(Mode(_("Take a card from a rival. From whom?"), seat), rivals, start, choose)

    def _picking_from(self, seat: Seat, rival: Seat) -> Mode:
        display, cards = self._display, self._display.shown.face_up[rival]
        prompt = _("This is {name}’s hand. Take any card.").format(name=display.names[rival])
        mode = Mode(prompt, seat, lit=cards, dims=True, take=lambda card: self._desk.decide(seat, Pick(rival, card)))
        return self._desk.with_a_way_back(replace(mode, spread=(rival, cards)))

    def _among_rivals(
        self, mode: Mode, rivals: list[Seat], start: Seat | None, choose: Callable[[Seat], object]
    ) -> Mode:
        display = self._display
        aim = Crosshair(
            rivals, rivals[0] if start is None else start, lambda rival: display.layout.seats[rival].center, choose
        )

        def label(canvas: Canvas) -> None:
            panel = display.layout.seats[aim.current]
            canvas.box(panel.inflate(14, 14), WHITE, 18, outline=7)
            is_west = panel.centerx < display.layout.board.centerx
            beside = (panel.right + 30 if is_west else panel.left - 30, panel.y + 30)
            canvas.disc(beside, 20, WHITE)
            canvas.icon("arrow", beside, 26, INK, 270 if is_west else 90)

        return replace(mode, aim=aim, label=label)
