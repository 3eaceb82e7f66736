"""What a person can do at the Clover table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.i18n import _
from game.rules.clover.cards import LUCKY, PILES, Action, Pile
from game.rules.clover.moves import Draw, Give, HandOn, Lay, Pick, Show
from game.rules.clover.table import Asks
from game.rules.clover.table import Table as Rules
from game.rules.protocol import NOBODY, Card, Move, Seat
from game.scenes.clover.layout import pile_pose
from game.scenes.clover.painter import pile_rect
from game.scenes.clover.shown import CloverShown
from game.scenes.table.modes import Aim, Mode, Offer
from game.scenes.table.table import Table
from game.ui.canvas import Canvas
from game.ui.clock import Point
from game.ui.palette import INK, RED, SUN, WHITE
from game.ui.sound import Cue


class CloverControls:
    def __init__(self, table: Table[CloverShown]) -> None:
        self._table = table

    def deciding(self, seat: Seat) -> Mode:
        table = self._table
        seen: Rules = table.match.state.view(seat).table
        choosing = Mode("", seat, lit=seen.hands[seat], dims=True)
        match seen.asks:
            case Asks.PICK:
                return self._picking(seat)
            case Asks.GIVE:
                prompt = _("Give a card to a rival. Which card?")
                return replace(choosing, prompt=prompt, take=lambda card: table.enter(self._giving(seat, card)))
            case Asks.HAND_ON:
                prompt = _("Choose a card to pass on to {name}.").format(name=table.names[seen.after(seat)])
                return replace(choosing, prompt=prompt, take=lambda card: table.decide(seat, HandOn(card)))
        return self._playing(seat)

    def waiting(self, seat: Seat) -> Mode:
        table, may_show = self._table, bool(self._table.claims(seat))

        def take(card: Card) -> None:
            if may_show and card == LUCKY:
                table.claim(seat, Show())
            else:
                table.play(Cue.REFUSE)
                table.say(_("Wait for your turn."))

        return Mode("", seat, lit=[LUCKY] * may_show, take=take)

    def situation(self) -> str:
        seen: Rules = self._table.match.state.view(NOBODY).table
        names = self._table.names
        if seen.threat is Action.SKIP:
            return _("{name} is about to be skipped.").format(name=names[seen.rival])
        if seen.threat is Action.GIVE:
            return _("{name} offers {other} a card.").format(name=names[seen.turn], other=names[seen.rival])
        return _("Cards are about to be turned face up.")

    def point_out(self, seat: Seat, moves: Sequence[Move]) -> None:
        table = self._table
        match moves[0]:
            case Lay(card, pile):
                table.enter(self._laying(seat, card, pile))
            case Give(card, rival):
                table.enter(self._giving(seat, card, rival))
            case Pick(rival, None):
                table.enter(self._picking(seat, rival))
            case Pick(rival, str(card)):
                table.enter(replace(self._picking_from(seat, rival), lit=[card]))
            case HandOn(card):
                table.point_at_card(card)
            case Show():
                table.point_at_card(LUCKY)
            case Draw():
                table.enter(replace(self._playing(seat), focus="draw"))

    def tick(self) -> None:
        pass

    def chance(self) -> None:
        self._table.match.let_pass()

    def _playing(self, seat: Seat) -> Mode:
        table, options = self._table, self._table.director.options()
        playable = {move.card for move in options if isinstance(move, Lay)}

        def take(card: Card) -> None:
            if card in playable:
                table.enter(self._laying(seat, card))
            else:
                table.refuse(seat, Lay(card, Pile.N))

        draw = Offer("draw", _("Draw a card"), partial(table.decide, seat, Draw()), not playable, "cards")
        prompt = (
            _("Your turn, {name}. Play a glowing card, or draw.")
            if playable
            else _("None of your cards fits, {name}. Draw one.")
        )
        offers = [draw] * (Draw() in options)
        mode = Mode(prompt.format(name=table.names[seat]), seat, offers, playable, dims=True, take=take)
        return replace(mode, on_the_pile=draw.act if offers else None)

    def _laying(self, seat: Seat, card: Card, start: Pile | None = None) -> Mode:
        table = self._table
        piles = [move.pile for move in table.director.options() if isinstance(move, Lay) and move.card == card]

        def choose(pile: Pile) -> None:
            (table.decide if pile in piles else table.refuse)(seat, Lay(card, pile))

        def place_of(pile: Pile) -> Point:
            return pile_pose(table.layout, pile).centre

        aim = Aim(PILES, piles[0] if start is None else start, place_of, choose, lambda: table.layout.board.center)

        def paint(canvas: Canvas) -> None:
            for pile in piles:
                canvas.halo(pile_rect(pile_pose(table.layout, pile)), 20, SUN, 255)

        def label(canvas: Canvas) -> None:
            pose = pile_pose(table.layout, aim.current)
            if aim.current in piles:
                held = pose._replace(width=pose.width * 0.7)
                canvas.box(pile_rect(held).inflate(12, 12), WHITE, 12)
                table.deck.draw(canvas, card, held)
            else:
                canvas.disc(pose.centre, 30, WHITE)
                canvas.disc(pose.centre, 26, RED)
                canvas.icon("close", pose.centre, 28, WHITE)

        prompt = _("Which card will you cover?")
        return table.with_a_way_back(
            replace(self._playing(seat), prompt=prompt, held=card, aim=aim, paint=paint, label=label)
        )

    def _giving(self, seat: Seat, card: Card, start: Seat | None = None) -> Mode:
        table = self._table
        rivals = sorted({move.seat for move in table.director.options() if isinstance(move, Give)})
        mode = self._among_rivals(
            self.deciding(seat), rivals, start, lambda rival: table.decide(seat, Give(card, rival))
        )
        return table.with_a_way_back(replace(mode, prompt=_("Who gets the card?"), held=card))

    def _picking(self, seat: Seat, start: Seat | None = None) -> Mode:
        table, options = self._table, self._table.director.options()

        def choose(rival: Seat) -> None:
            if Pick(rival) in options:
                table.decide(seat, Pick(rival))
            else:
                table.enter(self._picking_from(seat, rival))

        rivals = sorted({move.seat for move in options if isinstance(move, Pick)})
        return self._among_rivals(Mode(_("Take a card from a rival. From whom?"), seat), rivals, start, choose)

    def _picking_from(self, seat: Seat, rival: Seat) -> Mode:
        table, cards = self._table, self._table.shown.face_up[rival]
        prompt = _("This is {name}’s hand. Take any card.").format(name=table.names[rival])
        mode = Mode(prompt, seat, lit=cards, dims=True, take=lambda card: table.decide(seat, Pick(rival, card)))
        return table.with_a_way_back(replace(mode, spread=(rival, cards)))

    def _among_rivals(
        self, mode: Mode, rivals: list[Seat], start: Seat | None, choose: Callable[[Seat], object]
    ) -> Mode:
        table = self._table
        aim = Aim(rivals, rivals[0] if start is None else start, lambda rival: table.layout.seats[rival].center, choose)

        def label(canvas: Canvas) -> None:
            panel = table.layout.seats[aim.current]
            canvas.box(panel.inflate(14, 14), WHITE, 18, outline=7)
            is_west = panel.centerx < table.layout.board.centerx
            beside = (panel.right + 30 if is_west else panel.left - 30, panel.y + 30)
            canvas.disc(beside, 20, WHITE)
            canvas.icon("arrow", beside, 26, INK, 270 if is_west else 90)

        return replace(mode, aim=aim, label=label)
