"""The language in which the game speaks."""

import gettext
import io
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
    """Switches to a language of `LANGUAGES`, or to English for any other value."""
    global _catalogue, _as_printed
    _as_printed = as_printed
    _catalogue = _load(language if language in LANGUAGES else "en")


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
