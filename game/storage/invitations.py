"""The tables that this player has sat at elsewhere. Each has a file of its own, with the secret of the seat."""

import hashlib
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.storage.documents import FORMAT, Document
from game.storage.scribe import Scribe

_Short = Annotated[str, Meta(max_length=200)]


class Accepted(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    url: str
    secret: _Short
    name: _Short = ""
    """That the player chose to go by."""
    used: float = 0


class Invitations:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe, self._folder = scribe, scribe.home / "invitations"

    def recent(self) -> list[Accepted]:
        """The latest first."""
        self._scribe.flush()
        found = (self._document(path).read() for path in self._folder.glob("*.json"))
        return sorted(filter(None, found), key=lambda accepted: -accepted.used)

    def secret_for(self, url: str) -> str:
        self._scribe.flush()
        accepted = self._document(self._path(url)).read()
        return accepted.secret if accepted and accepted.url == url else ""

    def keep(self, accepted: Accepted) -> None:
        document = self._document(self._path(accepted.url))
        self._scribe.later(document.path, lambda: document.update(lambda _stored: accepted))

    def _path(self, url: str) -> Path:
        return self._folder / f"{hashlib.sha256(url.encode()).hexdigest()[:24]}.json"

    def _document(self, path: Path) -> Document[Accepted]:
        return Document(path, Accepted, self._scribe)
