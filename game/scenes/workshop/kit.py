"""The tools, and what each is set to."""

from enum import Enum, StrEnum, auto
from typing import TypeAlias

from game.rules.croquet.compass import Direction
from game.workshop.placing import Kind
from game.workshop.tiles import HEDGES, LAWNS, ORNAMENTS, WATERS, Tile

Variety: TypeAlias = Tile | Direction | Kind


class Tool(StrEnum):
    LAWN = auto()
    HEDGE = auto()
    WATER = auto()
    HOOP = auto()
    PEG = auto()
    TREE = auto()
    ORNAMENT = auto()
    MOVE = auto()
    ERASER = auto()


class Brush(Enum):
    SMALL = auto()
    LARGE = auto()
    RECTANGLE = auto()
    FILL = auto()


VARIETIES: dict[Tool, tuple[Variety, ...]] = {
    Tool.LAWN: LAWNS,
    Tool.HEDGE: HEDGES,
    Tool.WATER: WATERS,
    Tool.HOOP: (Direction.N, Direction.E, Direction.S, Direction.W),
    Tool.PEG: (Kind.START, Kind.GOAL),
    Tool.TREE: (Direction.E, Direction.S),
    Tool.ORNAMENT: ORNAMENTS,
}
_PAINTING = (Tool.LAWN, Tool.HEDGE, Tool.WATER, Tool.ORNAMENT, Tool.ERASER)


class Kit:
    def __init__(self) -> None:
        self.tool, self.brush = Tool.HEDGE, Brush.SMALL
        self.chosen = {tool: choices[0] for tool, choices in VARIETIES.items()}

    @property
    def choice(self) -> Variety | None:
        return self.chosen.get(self.tool)

    @property
    def paints(self) -> bool:
        return self.tool in _PAINTING

    def choose(self, choice: Variety) -> None:
        self.chosen[self.tool] = choice

    def step_tool(self, step: int) -> None:
        tools = list(Tool)
        self.tool = tools[(tools.index(self.tool) + step) % len(tools)]

    def vary(self) -> None:
        """Takes the next brush, or the piece's next form."""
        if self.paints:
            self.brush = Brush(self.brush.value % len(Brush) + 1)
        elif choices := VARIETIES.get(self.tool):
            self.choose(choices[(choices.index(self.chosen[self.tool]) + 1) % len(choices)])
