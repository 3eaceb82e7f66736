"""The page of a running match, for one seat or for a watcher."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any

from msgspec.structs import replace

from game.i18n import N_, _
from game.net.page.clover import CloverEdition
from game.net.page.croquet import CroquetEdition
from game.net.page.edition import PageEdition, Prompting
from game.net.page.model import Blanket, Countdown, HandCard, Lawn, Option, Page, Player
from game.net.page.options import PageOptions, Response
from game.net.page.place import PhonePlace
from game.net.page.race import racing
from game.net.pictures import Pictures
from game.rules.protocol import NOBODY, Seat
from game.wire.clover import shown as clover
from game.wire.croquet import shown as croquet
from game.wire.link import HostLink
from game.wire.messages import TICKS_A_SECOND, Hint, Lapsed, Vote
from game.words.kit import listed
from game.words.notices import why_lapsed, why_refused

_EDITIONS: Mapping[str, Callable[[PhonePlace[Any]], PageEdition]] = {"croquet": CroquetEdition, "clover": CloverEdition}
_TAGS = {"play": N_("Queued"), "stop": N_("Stop me")}
_LOG_LINES = 10


class TablePage:
    def __init__(self, link: HostLink, pictures: Pictures) -> None:
        self.place: PhonePlace[Any] = PhonePlace(link, pictures, {"croquet": croquet.advance, "clover": clover.advance})
        self._edition = _EDITIONS[self.place.game](self.place)
        self.milliseconds: int | None = None
        """Those of the tap that is being carried out."""

    @property
    def question(self) -> Hashable:
        """All that decides what the final choices mean."""
        place, status = self.place, self.place.client.status
        intent, race = place.intent, status.race
        moment = place.client.welcome.era, place.ask.id, place.decides, bool(place.ask.claims)
        return moment, intent.card, intent.steps, status.vote is None, race and bool(race.unready)

    @property
    def seen(self) -> object:
        """Changes when the link has told something."""
        client = self.place.client
        return client.status, len(client.events), len(client.notices)

    def follow(self) -> None:
        place = self.place
        place.follow()
        while place.client.notices:
            notice = place.client.notices.popleft()
            if isinstance(notice, Hint):
                self._edition.point_out(notice.moves)
                place.remark = partial(place.words.because, notice.reason or "")
            elif isinstance(notice, Lapsed):
                place.remark = partial(why_lapsed, notice, place.names)
            else:
                place.remark = partial(why_refused, notice, place.words)

    def fill(self, page: Page, garden: Mapping[str, Any] | None, options: PageOptions) -> Page:
        """Takes a page with the party's players on it."""
        place, status = self.place, self.place.client.status
        turn, race = Prompting(), None
        if status.vote and place.seat in status.vote.waiting:
            turn = Prompting(self._voting(status.vote, options))
        elif status.race:
            prompt, race = racing(place, status.race, options, lambda: self.milliseconds)
            turn = Prompting(prompt)
        elif place.seat != NOBODY and not status.ended:
            turn = self._playing(options)
        if place.seat != NOBODY:
            self._add_tools(options)
        board, beat = self._edition.board(garden), status.beat
        return replace(
            page,
            stage="table",
            prompt=turn.prompt or self._onlookers_prompt(),
            remark=place.remark(),
            wanted=self._is_wanted(),
            players=tuple(self._player(seat, player) for seat, player in enumerate(page.players)),
            hand=self._hand(turn, options),
            lawn=board if isinstance(board, Lawn) else None,
            blanket=board if isinstance(board, Blanket) else None,
            countdown=Countdown(_ms(beat.length), _ms(beat.elapsed)) if beat and beat.length else None,
            race=race,
            draw_pile=place.shown.draw_pile,
            log=tuple(news.sentence for news in islice(place.news(), _LOG_LINES)),
        )

    def _is_wanted(self) -> bool:
        place, status = self.place, self.place.client.status
        if status.vote:
            return place.seat in status.vote.waiting
        if status.race:
            return place.seat in status.race.unready
        return place.decides or (place.is_asked and not (status.beat and status.beat.length))

    def _playing(self, options: PageOptions) -> Prompting:
        place, status = self.place, self.place.client.status
        turn = self._edition.choose(options)
        timed = status.beat is not None and status.beat.length is not None and place.seat not in status.holders
        if place.ask.may_shout and (timed or not place.is_asked) and not options.on("offers"):
            options.offer("wait", _("Wait!"), place.shout, "pause", primary=timed and place.is_asked, final=False)
        if place.is_asked:
            options.offer("pass", _("Go on") if timed or not place.ask.claims else _("Pass"), place.let_pass, "check")
        if place.is_asked and not timed and place.ask.claims and not place.intent.card:
            options.offer("pass-turn", _("Pass this turn"), partial(place.let_pass, rest_of_turn=True), "fast")
        if place.intent.card:
            options.acts["put-back"] = Response(partial(place.hold_up, None))
        if turn.prompt or not place.is_asked or timed:
            return turn
        if place.ask.claims:
            prompt = _("{situation} Play a glowing card, or pass.").format(situation=self._edition.situation())
            return turn._replace(prompt=prompt)
        nothing = _("You have nothing to play just now.")
        return turn._replace(prompt=f"{self._edition.situation()} {nothing}".strip())

    def _onlookers_prompt(self) -> str:
        status, names = self.place.client.status, self.place.names
        if status.vote:
            return _("An undo waits for {names} to agree.").format(names=_named(status.vote.waiting, names))
        if status.holders:
            return _("{names} shouted “Wait!”").format(names=_named(status.holders, names))
        if status.beat:
            return self._edition.situation()
        if len(status.deciders) > 1 or (status.deciders and status.deciders[0] != status.situation.turn):
            return _("Waiting for {name}").format(name=_named(status.deciders, names))
        return _("{name} to play").format(name=names[status.situation.turn])

    def _voting(self, vote: Vote, options: PageOptions) -> str:
        client = self.place.client
        options.offer("agree", _("I agree"), partial(client.undo, vote.redo), "check", primary=True)
        options.offer("refuse", _("No"), partial(client.undo, vote.redo, agreed=False), "close")
        if vote.redo or client.status.undo is None:
            return _("Bring back the moves that were taken back?")
        question = _("Take back {name}’s last decision, and all that followed?")
        return question.format(name=self.place.names[client.status.undo])

    def _add_tools(self, options: PageOptions) -> None:
        client = self.place.client
        if not client.status.ended:
            options.add("tools", Option("hint", _("Hint"), icon="hint"), self._hint)
        if client.status.undo is not None and not client.status.vote:
            options.add("menu", Option("undo", _("Undo"), icon="undo"), client.undo)
        if client.status.redo and not client.status.vote:
            options.add("menu", Option("redo", _("Redo"), icon="step-on"), partial(client.undo, redo=True))

    def _hint(self) -> None:
        if self.place.ask.claims and not self.place.client.status.deciders:
            self.place.shout()
        self.place.client.ask_hint(self.place.seat)

    def _hand(self, turn: Prompting, options: PageOptions) -> tuple[HandCard, ...]:
        place, hand = self.place, list[HandCard]()
        cards = self._edition.in_order(place.hand)
        for index, card in enumerate(cards):
            copy = index - cards.index(card)
            key, mark = f"card-{card}-{copy}", None if copy else place.ask.queue.get(card)
            options.acts[key] = Response(partial(place.hold_up, card))
            held = card == place.intent.card and not copy
            hand.append(HandCard(key, place.face(card), card in turn.lit, held, _(_TAGS[mark]) if mark else ""))
        return tuple(hand)

    def _player(self, seat: Seat, player: Player) -> Player:
        place, edition = self.place, self._edition
        seen = () if seat == place.seat else place.open_hand(seat) or edition.face_up(seat)
        return replace(
            player,
            standing=edition.standing(seat),
            cards=len(place.shown.hands[seat]),
            open_cards=tuple(map(place.face, edition.in_order(seen))),
            has_turn=seat == place.client.status.situation.turn,
        )


def _named(seats: Sequence[Seat], names: Sequence[str]) -> str:
    return listed([names[seat] for seat in seats])


def _ms(ticks: int) -> int:
    return ticks * 1000 // TICKS_A_SECOND
