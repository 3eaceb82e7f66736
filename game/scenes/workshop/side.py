"""The panel on the right: what concerns the garden as a whole."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.art.croquet.drafts.viewport import Viewport
from game.i18n import _
from game.scenes.dialogs.sheet import Offer
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.names import THEMES
from game.ui.boxes import columns, cut_bottom, cut_right, cut_top, rows
from game.ui.text import LABEL
from game.ui.widgets import Button, Selector, Widget

_ROW, _GAP = 42, 7
_NARROW = LABEL._replace(size=17, least=13)


class Side:
    """Each row is one offer, or several side by side."""

    def __init__(self, rect: FRect, above: Sequence[Sequence[Offer]], below: Sequence[Sequence[Offer]]) -> None:
        self._offers = [*above, *below]
        top, rest = cut_top(rect, (len(above) + 3) * (_ROW + _GAP) - _GAP, _GAP + 2)
        bottom, self.report = cut_bottom(rest, len(below) * (_ROW + _GAP) - _GAP, _GAP + 2)
        self._heading, self._steps, self._theme, *upper = rows(top, len(above) + 3, _GAP)
        self._rows = [*upper, *rows(bottom, len(below), _GAP)]

    def widgets(self, bench: Bench, viewport: Viewport, acts: Mapping[str, Callable[[], object]]) -> list[Widget]:
        """`acts` are for "title" and "leave"."""
        draft, history = bench.draft, bench.history
        leave, title = cut_right(self._heading, _ROW, _GAP)
        undo, redo, farther, nearer = columns(self._steps, 4, _GAP)
        themes = [(theme, _(name)) for theme, name in THEMES.items()]
        theme = draft.theme if draft.theme in THEMES else themes[0][0]
        offers = [
            Button(offer.key, place, offer.label, offer.act, offer.icon, offer.primary, _NARROW if row[1:] else LABEL)
            for row, strip in zip(self._offers, self._rows, strict=True)
            for offer, place in zip(row, columns(strip, len(row), _GAP), strict=True)
        ]
        return [
            Button("title", title, draft.title or _("Title"), acts["title"], "pencil"),
            Button("leave", leave, "", acts["leave"], "close"),
            Button("undo", undo, "", bench.undo, "undo", enabled=history.can_undo),
            Button("redo", redo, "", bench.redo, "redo", enabled=history.can_redo),
            Button("zoom-out", farther, "", partial(viewport.zoom, -1), "zoom-out", enabled=viewport.can_zoom(-1)),
            Button("zoom-in", nearer, "", partial(viewport.zoom, 1), "zoom-in", enabled=viewport.can_zoom(1)),
            Selector("theme", self._theme, "", themes, theme, partial(_dress, bench), sideways=True),
            *offers,
        ]


def _dress(bench: Bench, theme: str) -> None:
    bench.change(bench.draft.worded(theme=theme))
