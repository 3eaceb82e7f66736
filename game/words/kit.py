"""The words that each game supplies."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from game.i18n import _
from game.rules.protocol import Card, Event, Seat
from game.words.stirs import MoodChange


class Rule(NamedTuple):
    """One box of the rule card."""

    heading: str
    text: str
    card: Card
    """Its picture."""


class Variant(NamedTuple):
    label: str
    help: str


class Words(NamedTuple):
    title: str
    who_begins: str
    variants: Mapping[str, Variant]
    feats: Mapping[str, str]
    rule_card: Sequence[Rule]
    tell: Callable[[Event, Sequence[str]], str | None]
    sum_up: Callable[[Sequence[Event], Any, Seat], str]
    """How a seat did, from the events and the last picture."""
    stirs: Callable[[Event, Seat], Sequence[MoodChange]]
    """Whom a public event moves, given whose turn it is. The first has most to say."""
    objections: Mapping[Any, str]
    reasons: Mapping[Any, str]
    card_title: Callable[[Card], str]
    card_rules: Callable[[Card], str]
    confide: Callable[[Event, Seat, Sequence[str]], str | None] = lambda _event, _seat, _names: None
    """What an event tells one seat alone."""

    def against(self, objection: str) -> str:
        """Takes the name of one of the rules' objections."""
        return _by_name(self.objections, objection)

    def because(self, reason: str) -> str:
        """Takes the name of one of the bots' reasons."""
        return _by_name(self.reasons, reason)


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{first} and {last}").format(first=", ".join(names[:-1]), last=names[-1])


def _by_name(sentences: Mapping[Enum, str], name: str) -> str:
    return next((_(sentence) for member, sentence in sentences.items() if member.name == name), "")
