"""Gathers the choices of one page, and what a tap on each does."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.net.page.model import Option

Section = Literal["aims", "offers", "notices", "tools", "menu", "phrases"]


class Response(NamedTuple):
    do: Callable[[], object]
    final: bool = False
    """A tap that was made on an earlier question does nothing."""


class PageOptions:
    def __init__(self) -> None:
        self.acts: dict[str, Response] = {}
        self._sections: dict[Section, list[Option]] = {}

    def add(self, section: Section, choice: Option, do: Callable[[], object]) -> None:
        self._sections.setdefault(section, []).append(choice)
        self.acts[choice.key] = Response(do, choice.final)

    def offer(
        self, key: str, label: str, do: Callable[[], object], icon: str = "", primary: bool = False, final: bool = True
    ) -> None:
        self.add("offers", Option(key, label, icon=icon, primary=primary, final=final), do)

    def on(self, section: Section) -> tuple[Option, ...]:
        return tuple(self._sections.get(section, ()))
