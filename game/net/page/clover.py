"""Clover on a phone."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.i18n import N_, _, ngettext
from game.net.page.edition import Prompting
from game.net.page.model import Blanket, BlanketPile, Option
from game.net.page.options import PageOptions
from game.net.page.place import Intent, PhonePlace
from game.rules.clover.cards import CARDS, LUCKY, PILES
from game.rules.clover.moves import Draw, Give, HandOn, Lay, Pick, Show
from game.rules.clover.table import Asks
from game.rules.protocol import Card, Move, Seat
from game.wire.clover.shown import CloverShown
from game.wire.clover.situation import CloverSituation
from game.words.clover.situations import describe

_ORDER = {card: index for index, card in enumerate(CARDS)}
_PILE_NAMES = (N_("Top"), N_("Right"), N_("Bottom"), N_("Left"))


class CloverEdition:
    def __init__(self, place: PhonePlace[CloverShown]) -> None:
        self._place = place

    def choose(self, options: PageOptions) -> Prompting:
        place, card = self._place, self._place.intent.card
        if place.ask.claims:
            options.offer("show", _("Show the lucky clover"), partial(place.claim, Show()), "star", primary=True)
            return Prompting(self.situation(), [LUCKY])
        if not place.decides:
            return Prompting()
        match self._situation.asks:
            case Asks.PICK:
                return Prompting(self._picking(options))
            case Asks.GIVE:
                return Prompting(self._giving(options, card), place.hand)
            case Asks.HAND_ON:
                return Prompting(self._handing_on(options, card), place.hand)
        return self._playing(options, card)

    def situation(self) -> str:
        return describe(self._situation, self._place.names)

    def point_out(self, moves: Sequence[Move]) -> None:
        match moves[0]:
            case Lay(card, target) | Give(card, target):
                self._place.intent = Intent(card, target)
            case Pick(rival, card):
                self._place.intent = Intent(aim=_ORDER[card], steps=(rival,)) if card else Intent(aim=rival)
            case HandOn(card):
                self._place.intent = Intent(card)

    def in_order(self, cards: Sequence[Card]) -> list[Card]:
        return sorted(cards, key=_ORDER.__getitem__)

    def standing(self, seat: Seat) -> str:
        count = len(self._place.shown.hands[seat])
        return ngettext("{count} card", "{count} cards", count).format(count=count)

    def face_up(self, seat: Seat) -> Sequence[Card]:
        return self._place.shown.face_up[seat]

    def board(self, garden: Mapping[str, Any] | None) -> Blanket:
        shown = self._place.shown
        return Blanket(tuple(map(self._pile, PILES)), shown.stacking, shown.clockwise)

    def _pile(self, pile: int) -> BlanketPile:
        place, card = self._place, self._place.shown.showing[pile]
        picture = place.pictures.card(place.game, card, quarters=(pile + 2) % len(PILES))
        note = _("Play there") if pile in place.shown.green_arrows else ""
        return BlanketPile(place.face(card), _(_PILE_NAMES[pile]), picture, note)

    @property
    def _situation(self) -> CloverSituation:
        situation = self._place.client.status.situation
        assert isinstance(situation, CloverSituation)
        return situation

    def _playing(self, options: PageOptions, card: Card | None) -> Prompting:
        place = self._place
        lays = [move for move in place.ask.moves if isinstance(move, Lay)]
        playable, name = {lay.card for lay in lays}, place.names[place.seat]
        for lay in (lay for lay in lays if lay.card == card):
            covered = place.face(place.shown.showing[lay.pile])
            choice = Option(f"pile-{lay.pile.name}", _(_PILE_NAMES[lay.pile]), covered.title, compass=2 * lay.pile)
            self._add_aim(options, choice, lay.pile, lay)
        if card in playable:
            return Prompting(_("Which card will you cover?"), playable)
        if Draw() in place.ask.moves:
            options.offer("draw", _("Draw a card"), partial(place.decide, Draw()), "cards", primary=not playable)
        if card in place.ask.why_not:
            return Prompting(place.words.against(place.ask.why_not[card]), playable)
        if playable:
            return Prompting(_("Your turn, {name}. Play a glowing card, or draw.").format(name=name), playable)
        return Prompting(_("None of your cards fits, {name}. Draw one.").format(name=name))

    def _giving(self, options: PageOptions, card: Card | None) -> str:
        for move in self._place.ask.moves:
            if isinstance(move, Give) and move.card == card:
                self._add_aim(options, self._rival(move.seat), move.seat, move)
        return _("Who gets the card?") if card else _("Give a card to a rival. Which card?")

    def _handing_on(self, options: PageOptions, card: Card | None) -> str:
        place = self._place
        if card:
            options.offer("confirm", _("Pass it on"), partial(place.decide, HandOn(card)), "pass", primary=True)
        neighbour = place.names[(place.seat + self._situation.step) % len(place.names)]
        return _("Choose a card to pass on to {name}.").format(name=neighbour)

    def _picking(self, options: PageOptions) -> str:
        place = self._place
        picks = [move for move in place.ask.moves if isinstance(move, Pick)]
        for rival in place.intent.steps[:1]:
            for pick in picks:
                if pick.seat == rival and pick.card:
                    face = place.face(pick.card)
                    choice = Option(f"take-{pick.card}", face.title, picture=face.picture)
                    self._add_aim(options, choice, _ORDER[pick.card], pick)
            options.offer("back", _("Back"), partial(place.hold_up, None), "undo", final=False)
            return _("This is {name}’s hand. Take any card.").format(name=place.names[rival])
        for rival in sorted({pick.seat for pick in picks}):
            if Pick(rival) in picks:
                self._add_aim(options, self._rival(rival), rival, Pick(rival))
            else:
                options.add("aims", self._rival(rival), partial(self._look_at, rival))
        return _("Take a card from a rival. From whom?")

    def _look_at(self, rival: Seat) -> None:
        self._place.intent = Intent(steps=(rival,))

    def _rival(self, seat: Seat) -> Option:
        return Option(f"rival-{seat}", self._place.names[seat], self.standing(seat), seat=seat)

    def _add_aim(self, options: PageOptions, choice: Option, target: int, move: Move) -> None:
        """One tap makes the move. Only a hint marks one as chosen."""
        chosen = target == self._place.intent.aim
        options.add("aims", replace(choice, final=True, chosen=chosen), partial(self._place.decide, move))
