"""The language in which the game speaks."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from game.resources import ASSETS

LANGUAGES = {"en": "English", "da": "Dansk"}

_language = "en"
_as_printed = False
_aside: ContextVar[str | None] = ContextVar("aside", default=None)


def _(message: str) -> str:
    return _load(_aside.get() or _language).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _load(_aside.get() or _language).ngettext(one, many, count)


def N_(message: str) -> str:
    """Marks a message in a table for extraction. Translate it with `_` when it is shown."""
    return message


def mild_or_printed(mild: str, printed: str) -> str:
    """Some printed titles are crude, and are shown only to players who ask for them."""
    return _(printed if _as_printed else mild)


def speak(language: str, as_printed: bool = False) -> None:
    """Switches to a language of `LANGUAGES`, or to English for any other value."""
    global _language, _as_printed
    _as_printed = as_printed
    _language = language if language in LANGUAGES else "en"


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Speaks a language of `LANGUAGES` to one listener. Other threads go on in the game's own."""
    before = _aside.set(language)
    try:
        yield
    finally:
        _aside.reset(before)


def spoken() -> tuple[str, bool]:
    """The language at this moment, and whether titles are as printed."""
    return _aside.get() or _language, _as_printed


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
