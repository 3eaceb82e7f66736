"""The trick shots, from the easiest to the hardest. None is locked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.art.cards import pose_in
from game.art.croquet.faces import DECK
from game.i18n import _
from game.puzzles.goals import PLAYER, Feat
from game.puzzles.puzzle import Listing, listings, trick_shot, trick_shot_names
from game.scenes.app import App
from game.scenes.dialogs.herald import PastimeHerald
from game.scenes.dialogs.sheet import Offer, Sheet
from game.scenes.puzzles.glimpse import Glimpse
from game.scenes.puzzles.occasion import Occasion
from game.scenes.puzzles.table import PuzzleScene
from game.storage.puzzles import Effort
from game.ui.boxes import box_at, columns, cut_bottom, cut_right, cut_top, grid
from game.ui.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.palette import CREAM, INK, LAWN, MIST, MOSS, NIGHT, PANEL, SUN, WHITE, mix
from game.ui.text import HEADING, LEAD, TAG
from game.ui.widgets import Hotspot, Widget, draw_bar, draw_key
from game.words.puzzles import tell_goal

_ACROSS, _LEAST_DOWN = 10, 6
_ICONS = {
    Feat.HOOPS: "hoop",
    Feat.WIN: "flag",
    Feat.INTO_THE_POND: "drop",
    Feat.OFF_THE_COURSE: "hedge",
    **dict.fromkeys((Feat.OFF_THE_POST, Feat.OFF_THE_TREE, Feat.OFF_A_BALL), "reverse"),
}


def summary(app: App) -> str:
    names, solved = trick_shot_names(), app.puzzles.progress.tricks
    return _("{solved} of {count} solved").format(solved=sum(name in solved for name in names), count=len(names))


@dataclass
class _TrickTile(Hotspot):
    number: int
    icon: str
    solved: bool
    is_next: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        fill, ink = (LAWN, NIGHT) if self.solved else (SUN, INK) if self.is_next else (MOSS, CREAM)
        draw_key(canvas, self.rect, mix(fill, WHITE, 0.12) if focused else fill)
        number, sign = cut_top(self.rect.inflate(-8, -12), self.rect.h * 0.48)
        canvas.text(str(self.number), number, HEADING, ink, CENTRE)
        canvas.icon("check" if self.solved else self.icon, sign.center, 18, ink if self.solved else mix(ink, fill, 0.3))


class TrickShots(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._puzzles, self._glimpse = listings(), Glimpse(app.stage)
        self.herald = PastimeHerald(app)
        app.puzzles.read()
        self.focus.key = (self._unsolved_from(0) or self._puzzles[0]).name

    def title(self) -> str:
        return _("Trick shots")

    def widgets(self) -> Sequence[Widget]:
        down = max(_LEAST_DOWN, -(-len(self._puzzles) // _ACROSS))
        cells, following = grid(self._parts[1], _ACROSS, down, 9), self._unsolved_from(0)
        return [
            _TrickTile(
                puzzle.name,
                cell,
                partial(self._play, puzzle),
                number,
                _ICONS[puzzle.goal.feat],
                self._is_solved(puzzle),
                puzzle is following,
            )
            for number, (puzzle, cell) in enumerate(zip(self._puzzles, cells, strict=False), 1)
        ]

    def resume(self) -> None:
        self.herald.look_again()

    def tick(self) -> None:
        self.herald.tick()

    def work_ahead(self) -> bool:
        return self._glimpse.work()

    def draw_body(self, canvas: Canvas) -> None:
        head, _tiles, side = self._parts
        words, bar = cut_right(head, 210, 12)
        share = sum(map(self._is_solved, self._puzzles)) / len(self._puzzles)
        draw_bar(canvas, box_at(bar.center, bar.w, 12), share, LAWN)
        canvas.text(summary(self.app), words, LEAD, CREAM, RIGHT)
        index = next((index for index, each in enumerate(self._puzzles) if each.name == self.focus.key), 0)
        self._draw_puzzle(canvas, index, side)
        self.herald.draw(canvas, self.panel)

    @property
    def _parts(self) -> tuple[FRect, FRect, FRect]:
        side, rest = cut_right(self.body, 390, 26)
        return (*cut_top(rest, 30, 14), side)

    def _draw_puzzle(self, canvas: Canvas, index: int, rect: FRect) -> None:
        puzzle = trick_shot(index)
        canvas.box(rect, PANEL, 16)
        picture, rest = cut_top(rect.inflate(-24, -24), 290, 8)
        self._glimpse.draw(canvas, puzzle, picture)
        cards, rest = cut_bottom(rest, 116, 4)
        title, goal = cut_top(rest, 40)
        if self._is_solved(self._puzzles[index]):
            mark, title = cut_right(title, 70, 6)
            canvas.text(_("Solved!"), mark, TAG, LAWN, RIGHT)
        canvas.text(f"{index + 1}. {_(puzzle.title)}", title, HEADING, SUN)
        canvas.text(tell_goal(puzzle.goal), goal, LEAD, MIST, level=TOP)
        hand = DECK.sorted((puzzle.position or {})["hands"][PLAYER])
        for card, cell in zip(hand, columns(cards, max(4, len(hand)), 6), strict=False):
            DECK.draw(canvas, card, pose_in(cell))

    def _is_solved(self, puzzle: Listing) -> bool:
        return puzzle.name in self.app.puzzles.progress.tricks

    def _unsolved_from(self, index: int) -> Listing | None:
        in_turn = (*self._puzzles[index:], *self._puzzles[:index])
        return next((puzzle for puzzle in in_turn if not self._is_solved(puzzle)), None)

    def _play(self, puzzle: Listing) -> None:
        stage, number = self.stage, self._puzzles.index(puzzle) + 1
        depth = stage.scenes.index(self) + 1

        def keep(effort: Effort) -> None:
            if effort.solved:
                self.app.puzzles.enter_trick(puzzle.name)
                self.focus.key = (self._unsolved_from(number) or puzzle).name

        way_out = Offer("leave", _("To the list"), partial(stage.unwind, depth), icon="close")
        onward = [way_out._replace(key="list", primary=number == len(self._puzzles))]
        if number < len(self._puzzles):
            onward.insert(
                0, Offer("next", _("Next trick shot"), partial(self._play, self._puzzles[number]), True, "play")
            )
        heading = _("Trick shot {number} of {count}").format(number=number, count=len(self._puzzles))
        self.focus.key = puzzle.name
        occasion = Occasion(heading, onward, way_out, keep, self.herald)
        stage.unwind(depth, PuzzleScene(self.app, trick_shot(number - 1), occasion))
