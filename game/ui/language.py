"""The language of the system that the window runs on."""

import os
import re

import pygame.system

from game.i18n import LANGUAGES


def system_language() -> str:
    """The first of the player's preferred languages that the game speaks."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    asked_for = next(filter(None, names), None)
    # Unlike `locale`, pygame tells the language and not the regional format.
    preferred = asked_for.split(":") if asked_for else [each["language"] for each in pygame.system.get_pref_locales()]
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in preferred)
    return next((code for code in codes if code in LANGUAGES), "en")
