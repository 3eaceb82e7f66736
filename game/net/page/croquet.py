"""Croquet on a phone."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from game.i18n import _
from game.net.page.aiming import PageAiming
from game.net.page.edition import Prompting
from game.net.page.lawn import Course, marks_of
from game.net.page.model import Lawn, LawnMark, Option
from game.net.page.options import PageOptions
from game.net.page.place import Intent, PhonePlace
from game.rules.croquet import moves
from game.rules.croquet.cards import CARDS, GREEN
from game.rules.croquet.garden import Hoop
from game.rules.croquet.objections import Objection
from game.rules.croquet.table import Asks
from game.rules.protocol import Card, Move, Seat, TurnBegan
from game.wire.commands import QueueMark
from game.wire.croquet.shown import CroquetShown
from game.wire.croquet.situation import CroquetSituation
from game.words.croquet.cards import title_of
from game.words.croquet.situations import describe

_ORDER = {card: index for index, card in enumerate(CARDS)}


class CroquetEdition:
    def __init__(self, place: PhonePlace[CroquetShown]) -> None:
        self._place, self._course = place, Course(place)

    def choose(self, options: PageOptions) -> Prompting:
        place, situation, card = self._place, self._situation, self._place.intent.card
        claimable = [move.card for move in place.ask.claims if isinstance(move, moves.Play)]
        if place.decides and situation.asks is Asks.DISCARD:
            if card:
                options.offer("confirm", _("Discard it"), partial(place.decide, moves.Discard(card)), primary=True)
            return Prompting(
                _("Choose a card to discard ({count} to go).").format(count=situation.to_discard), place.hand
            )
        greens = [move.card for move in place.ask.moves if isinstance(move, moves.Shoot) and move.card]
        if card and card not in GREEN:
            return Prompting(self._interrupting(card, options), [*greens, *claimable])
        return Prompting(self._deciding(options, card, greens) if place.decides else "", [*greens, *claimable])

    def situation(self) -> str:
        place = self._place
        latest = next(place.news(), None)
        since = place.client.events[::-1]
        began = next((index for index, event in enumerate(since) if isinstance(event, TurnBegan)), 0)
        news = latest if latest and latest.event in since[:began] else None
        return describe(self._situation, place.names, news, place.seat)

    def point_out(self, made: Sequence[Move]) -> None:
        match made[0]:
            case moves.Place(way) | moves.TakeCroquet(way):
                self._place.intent = Intent(aim=way)
            case moves.Shoot(card, way):
                steps = tuple(step.direction for step in made if isinstance(step, moves.Divert))
                self._place.intent = Intent(card, way, steps)
            case moves.Play(card, target):
                self._place.intent = Intent(card, target)
            case moves.Discard(card):
                self._place.intent = Intent(card)

    def in_order(self, cards: Sequence[Card]) -> list[Card]:
        return sorted(cards, key=_ORDER.__getitem__)

    def standing(self, seat: Seat) -> str:
        shown, targets = self._place.shown, self._course.itineraries[seat].targets
        if seat in shown.finished:
            return _("Home as number {place}").format(place=shown.finished.index(seat) + 1)
        ball, are_hoops = shown.balls[seat], [isinstance(target, Hoop) for target in targets]
        made = sum(are_hoops[: ball.progress if ball else 0])
        hoops = _("{made} of {all} hoops").format(made=made, all=sum(are_hoops))
        return " · ".join((hoops, _("In the hedge"))) if ball and ball.hedge else hoops

    def face_up(self, seat: Seat) -> Sequence[Card]:
        return ()

    def board(self, garden: Mapping[str, Any] | None) -> Lawn:
        situation = self._situation
        in_a_stroke = situation.route or self._place.shown.played or situation.croqueting
        return self._course.lawn(garden or {}, situation.ball if in_a_stroke else situation.turn)

    @property
    def _situation(self) -> CroquetSituation:
        situation = self._place.client.status.situation
        assert isinstance(situation, CroquetSituation)
        return situation

    def _deciding(self, options: PageOptions, card: Card | None, greens: Sequence[Card]) -> str:
        place, situation = self._place, self._situation
        aiming = PageAiming(place, self._course, situation, options)
        match situation.asks:
            case Asks.PLACE:
                return aiming.placing()
            case Asks.STEP:
                return aiming.diverting(situation.route)
            case Asks.CROQUET:
                return aiming.croqueting()
        if not greens:
            aiming.shooting(None)
            return _("No green card! You must go two fields, and it costs your whole hand.")
        if card:
            return aiming.shooting(card)
        if situation.croqueting:
            return _("Choose a green card to send {name}’s ball away.").format(name=place.names[situation.ball])
        if situation.getting_hard:
            return _("Choose a green card. This shot must go NW, N or NE.")
        return _("Your shot, {name}. Choose a green card.").format(name=place.names[place.seat])

    def _interrupting(self, card: Card, options: PageOptions) -> str:
        """A red or blue card is played now, or queued for its moment."""
        place = self._place
        plays = [move for move in place.ask.claims if isinstance(move, moves.Play) and move.card == card]
        if not plays:
            self._queueing(card, options)
            return place.words.against(place.ask.why_not.get(card, Objection.WRONG_WINDOW.name))
        chosen = next((play for play in plays if play.target == place.intent.aim), plays[0])
        for play in plays:
            if play.target is not None:
                options.add("aims", self._target(card, play.target, play is chosen), partial(self._aim, play.target))
        options.offer("confirm", _("Play it"), partial(place.claim, chosen), "play", primary=True)
        if chosen.target is None:
            return self.situation()
        if card == "hole":
            return _("Where is the hole? Choose a field of the route.")
        return _("Choose a ball for “{card}”.").format(card=title_of(card))

    def _aim(self, target: int) -> None:
        self._place.aim_at(target)
        self._place.shout()

    def _target(self, card: Card, target: int, chosen: bool) -> Option:
        if card == "hole" and (leg := self._course.declared_leg()):
            label = _("Stops at step {number}").format(number=target + 1)
            return Option(
                f"aim-{target}", label, chosen=chosen, marks=(*marks_of(leg), LawnMark(leg.path[target], "hole"))
            )
        marks = (LawnMark(self._course.spot_of(target), "hit"),)
        return Option(f"aim-{target}", self._place.names[target], seat=target, chosen=chosen, marks=marks)

    def _queueing(self, card: Card, options: PageOptions) -> None:
        marked = self._place.ask.queue.get(card)
        ways: list[tuple[QueueMark | None, str, str]] = [
            ("play", _("Play it as soon as I can"), "fast"),
            ("stop", _("Stop me when I can"), "pause"),
            (None, _("Take it out of the queue"), "close"),
        ]
        for mark, label, icon in ways:
            if mark != marked:
                options.offer(f"queue-{card}-{mark}", label, partial(self._queue, card, mark), icon, final=False)

    def _queue(self, card: Card, mark: QueueMark | None) -> None:
        self._place.client.queue(self._place.seat, card, mark)
        self._place.hold_up(None)
