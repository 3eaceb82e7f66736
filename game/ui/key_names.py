"""What a key is called, on whatever keyboard layout."""

from string import ascii_lowercase

import pygame

from game.ui.bindings import Bindings

_LETTERS = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in ascii_lowercase}
_US_NAMES = _LETTERS | {pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "="}
_NUMBERS = {getattr(pygame, f"KSCAN_{number}"): number for number in range(1, 7)}


def printed_name(event: pygame.Event) -> str:
    return pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()


def binding_name(event: pygame.Event, keys: Bindings) -> str:
    """What is printed on the key. One that has no use by that name goes by its place on a US keyboard."""
    printed, by_place = printed_name(event), _US_NAMES.get(event.scancode)
    if by_place is None or keys.verb_for(printed) or (printed.isascii() and printed.isalpha()):
        return printed
    another_alphabet = event.scancode in _LETTERS and printed.isalpha()
    return by_place if another_alphabet or keys.verb_for(by_place) else printed


def seat_number(event: pygame.Event) -> int | None:
    """By place, since some layouts need Shift for their digits."""
    return _NUMBERS.get(event.scancode)
