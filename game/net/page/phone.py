"""Serves one phone: makes its page from the gathering and its link, and carries out its taps."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.host.connections import LocalLink
from game.host.party import champion, game_after, other_game
from game.host.ranking import ranking
from game.i18n import LANGUAGES, _, ngettext
from game.net.notes import Download, Keepsake, ShowPage, Speak, Tap, VisitorNote
from game.net.page.company import door_of, players_of
from game.net.page.glossary import glossary
from game.net.page.model import Bubble, Option, Page
from game.net.page.options import PageOptions, Response
from game.net.page.table import TablePage
from game.net.page.trouble import see_to_trouble
from game.net.visitor import Visitor
from game.plain import brief
from game.rules.protocol import Seat
from game.wire.link import encode
from game.words.party import next_game_label, other_game_label, series_goal
from game.words.phrases import PHRASES

if TYPE_CHECKING:
    from game.net.gathering import Gathering


class GuestPhone:
    def __init__(self, gathering: Gathering, visitor: Visitor) -> None:
        self._gathering, self._visitor = gathering, visitor
        self._table: TablePage | None = None
        self._only_watching = False
        self._page: Page | None = None
        self._acts: dict[str, Response] = {}
        self._made_of: object = None
        """All that the page was made from."""
        self._question: Hashable = None
        self._questions, self._answered = 0, -1
        self._sent: Page | None = None
        self._glossary_of: tuple[str, str] | None = None

    def take_link(self, link: LocalLink | None) -> None:
        self._table = TablePage(link, self._gathering.server.pictures) if link else None
        self._made_of = self._question = None

    def hear(self, note: VisitorNote) -> None:
        if isinstance(note, Speak) and note.language in LANGUAGES:
            self._visitor.language = note.language
        elif isinstance(note, Tap):
            self._tap(note)
        self._made_of = None

    def give(self, keepsake: Keepsake) -> None:
        self._visitor.line.send(Download(f"{keepsake.record.game}.json", encode(keepsake.record).decode()))

    def tell(self) -> None:
        page = self._current()
        subject = page.game, self._visitor.language
        if page != self._sent or subject != self._glossary_of:
            words = None if subject == self._glossary_of else glossary(page.game, self._gathering.server.pictures)
            self._visitor.line.send(ShowPage(page, words))
            self._sent, self._glossary_of = page, subject

    def _tap(self, tap: Tap) -> None:
        """A tap that comes twice or too late does nothing, and the page that follows shows why."""
        question, act = self._current().question, self._acts.get(tap.key)
        if act and (tap.question == question or not act.final):
            if self._table:
                self._table.milliseconds = tap.milliseconds
            act.do()
        elif self._table and tap.key in ("confirm", "show") and tap.question != self._answered:
            self._table.place.remark = lambda: _("Too late: the game had moved on.")
        if act and act.final and tap.question == question:
            self._answered = question

    def _current(self) -> Page:
        table = self._table
        if table:
            table.place.client.poll()
        made_of = self._gathering.state, self._gathering.talk.current, table and table.seen
        if self._page is None or made_of != self._made_of:
            self._page, self._made_of = self._make(), made_of
        return self._page

    def _make(self) -> Page:
        gathering, visitor, table, options = self._gathering, self._visitor, self._table, PageOptions()
        venue, seats = gathering.venue, gathering.seats_of(visitor)
        page = Page(question=0, stage="lobby", game=venue.game, prompt="", players=players_of(gathering, seats))
        if table:
            table.follow()
        if not seats and gathering.has_room and not self._only_watching:
            page = replace(page, stage="door", prompt=_("Take a seat"), door=door_of(gathering))
            options.add("notices", Option("watch", _("Just watch"), icon="eye"), partial(self._watch, True))
        elif table and venue.host:
            page = table.fill(page, venue.host.match.header.garden, options)
            page = self._results(page, options, bool(seats)) if venue.finished else page
            page = self._with_talk(page, options, seats)
        else:
            page = replace(page, prompt=self._in_the_lobby(bool(seats)), remark=series_goal(venue.party))
        if not seats and gathering.has_room and self._only_watching:
            options.offer("door", _("Take a seat"), partial(self._watch, False), "person", primary=True, final=False)
        trouble = see_to_trouble(gathering, visitor, table.place.client.status if table else None, options)
        if (question := (page.stage, seats, table and table.question)) != self._question:
            self._question, self._questions = question, self._questions + 1
        self._acts = options.acts
        sections = {
            section: options.on(section) for section in ("aims", "offers", "notices", "tools", "menu", "phrases")
        }
        return replace(page, question=self._questions, trouble=trouble, **sections)

    def _with_talk(self, page: Page, options: PageOptions, seats: Sequence[Seat]) -> Page:
        talk = self._gathering.talk
        for phrase, words in PHRASES.items() if seats else ():
            options.add("phrases", Option(f"say-{phrase}", _(words)), partial(talk.say, seats[0], phrase))
        return replace(page, said=tuple(Bubble(seat, _(PHRASES[phrase])) for seat, phrase in talk.current.items()))

    def _watch(self, only: bool) -> None:
        self._only_watching = only

    def _in_the_lobby(self, seated: bool) -> str:
        if not seated:
            return _("You will see the game when it begins.")
        if missing := len(self._gathering.guests.open):
            sentence = ngettext("You are in. One more is to come.", "You are in. {count} more are to come.", missing)
            return sentence.format(count=missing)
        return _("You are in. The game begins when the host starts it.")

    def _results(self, page: Page, options: PageOptions, seated: bool) -> Page:
        venue, table = self._gathering.venue, self._table
        assert venue.host and table
        places, party, client = ranking(venue.host.match), venue.party, table.place.client
        if seated:
            following = game_after(party, venue.game)
            label, other = next_game_label(party, following, champion(party)), other_game(following)
            options.offer("rematch", label, partial(venue.play_next, following), "play", primary=True)
            switch = Option("other-game", other_game_label(party, other, champion(party)), icon="cards", final=True)
            options.add("notices", switch, partial(venue.play_next, other))
        if seated and not (client.status.situation.over or client.status.final):
            options.add("notices", Option("play-on", _("Play on for places"), icon="flag", final=True), client.play_on)
        players = (
            replace(player, place=places[seat], has_turn=False, standing=table.place.sum_up(seat))
            for seat, player in enumerate(page.players)
        )
        sentence = _("{name} wins the series!") if champion(party) else _("{name} wins!")
        prompt = sentence.format(name=brief(party.members[next(iter(places))].name))
        return replace(page, stage="results", prompt=prompt, remark=series_goal(party), players=tuple(players), hand=())
