"""Seats that are empty or away: what a phone is told of them, and what its owner can do."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.i18n import _
from game.net.page.model import Option
from game.net.page.options import PageOptions, Section
from game.net.visitor import Visitor
from game.plain import brief
from game.wire.messages import Status
from game.words.kit import listed

if TYPE_CHECKING:
    from game.net.gathering import Gathering


def see_to_trouble(gathering: Gathering, visitor: Visitor, status: Status | None, options: PageOptions) -> str:
    """Returns what there is to say."""
    own, is_steward = gathering.guests.held_with(visitor.mark), visitor is gathering.steward
    if not own:
        return _coming_back(gathering, visitor, options)
    leave = Option("leave", _("Leave the table"), icon="close", grave=True)
    options.add("menu", leave, partial(gathering.leave, visitor))
    if is_steward:
        _stewarding(gathering, visitor, options)
        if asked := next((each.asks_for for each in gathering.visitors if each.asks_for), None):
            yes, no = Option(f"yes-{asked}", _("Let them have it"), icon="check"), Option("no", _("No"), icon="close")
            options.add("notices", yes, partial(gathering.hand_out, asked))
            options.add("notices", no, partial(gathering.refuse, asked))
            return _("Another phone asks for {name}’s seat.").format(name=brief(asked))
    missing = gathering.missed(status) if status else []
    for name in missing if is_steward else ():
        _offer_a_bot(gathering, name, "notices", options)
    return _("No connection to {names}. The table waits.").format(names=listed(missing)) if missing else ""


def _coming_back(gathering: Gathering, visitor: Visitor, options: PageOptions) -> str:
    if visitor.asks_for:
        return _("The host has been asked to give you {name}’s seat.").format(name=brief(visitor.asks_for))
    for name in gathering.away:
        label = _("I am {name}").format(name=brief(name))
        options.offer(f"i-am-{name}", label, partial(gathering.ask_for, visitor, name), "person", final=False)
    return "" if gathering.has_room else _("All seats are taken, so you are watching.")


def _stewarding(gathering: Gathering, steward: Visitor, options: PageOptions) -> None:
    for name in (name for name in gathering.guests if gathering.visitor_of(name) is not steward):
        _offer_a_bot(gathering, name, "menu", options)
        if name in gathering.guests.open:
            continue
        anew = Option(f"anew-{name}", _("Hand out {name}’s seat anew").format(name=brief(name)), icon="person")
        options.add("menu", replace(anew, grave=True), partial(gathering.hand_out, name))
        if guest := gathering.visitor_of(name):
            out = Option(f"out-{name}", _("Turn {name} out").format(name=brief(name)), icon="close", grave=True)
            options.add("menu", out, partial(gathering.turn_out, guest))
    options.add("menu", Option("close", _("Close the table"), icon="lock", grave=True), gathering.close)


def _offer_a_bot(gathering: Gathering, name: str, section: Section, options: PageOptions) -> None:
    choice = Option(f"bot-{name}", _("Let a bot play for {name}").format(name=brief(name)), icon="bot", grave=True)
    options.add(section, choice, partial(gathering.vacate, name))
