"""The language in which the game speaks."""

import gettext
import io
import os
import re
from functools import cache

from game.resources import ASSETS

LANGUAGES = {"en": "English", "da": "Dansk"}

_catalogue = gettext.NullTranslations()
_as_printed = False


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:
    """Marks a message in a table for extraction. Translate it with `_` when it is shown."""
    return message


def mild_or_printed(mild: str, printed: str) -> str:
    """Some printed titles are crude, and are shown only to players who ask for them."""
    return _(printed if _as_printed else mild)


def speak(language: str, as_printed: bool = False) -> None:
    """Switches to a language of `LANGUAGES`, or to the system's for any other value."""
    global _catalogue, _as_printed
    _as_printed = as_printed
    _catalogue = _load(language if language in LANGUAGES else system_language())


def system_language() -> str:
    """The first of the player's preferred languages that the game speaks."""
    from pygame.system import get_pref_locales  # Unlike `locale`, it tells the language and not the regional format.

    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    asked_for = next(filter(None, names), None)
    preferred = asked_for.split(":") if asked_for else [each["language"] for each in get_pref_locales()]
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in preferred)
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def _load(language: str) -> gettext.NullTranslations:
    """Compiles the catalogue in memory, so that no built file can go stale."""
    if language == "en":
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (ASSETS / "locale" / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
