"""What the workshop calls its tools, tiles and themes."""

from game.i18n import N_, _
from game.rules.croquet.compass import Direction
from game.scenes.workshop.kit import Brush, Kit, Tool
from game.workshop.placing import Kind
from game.workshop.tiles import Tile

TOOLS = {
    Tool.LAWN: N_("Lawn"),
    Tool.HEDGE: N_("Hedge"),
    Tool.WATER: N_("Water"),
    Tool.HOOP: N_("Hoop"),
    Tool.PEG: N_("Pegs"),
    Tool.TREE: N_("Tree"),
    Tool.ORNAMENT: N_("Ornaments"),
    Tool.MOVE: N_("Move"),
    Tool.ERASER: N_("Eraser"),
}
BRUSHES = {
    Brush.SMALL: N_("Small brush"),
    Brush.LARGE: N_("Large brush"),
    Brush.RECTANGLE: N_("Rectangle"),
    Brush.FILL: N_("Fill"),
}
THEMES = {
    "summer": N_("Summer"),
    "cottage": N_("Cottage"),
    "spring": N_("Spring"),
    "lakeside": N_("Lakeside"),
    "formal": N_("Formal"),
    "dusk": N_("Dusk"),
    "autumn": N_("Autumn"),
    "seaside": N_("Seaside"),
}
_TILES = {
    Tile.LAWN: N_("Lawn"),
    Tile.HEDGE: N_("Hedge"),
    Tile.WATER: N_("Water"),
    Tile.SHRUB: N_("Shrub"),
    Tile.FLOWERBED: N_("Flowerbed"),
    Tile.ROSES: N_("Roses"),
    Tile.LAVENDER: N_("Lavender"),
    Tile.VEGETABLES: N_("Vegetables"),
    Tile.STONE_WALL: N_("Stone wall"),
    Tile.BOULDER: N_("Boulder"),
    Tile.APPLE_TREE: N_("Apple tree"),
    Tile.OAK: N_("Oak"),
    Tile.FIR: N_("Fir"),
    Tile.LONG_GRASS: N_("Long grass"),
    Tile.PARASOL: N_("Parasol"),
    Tile.LANTERN: N_("Lantern"),
    Tile.LILIES: N_("Water lilies"),
    Tile.REEDS: N_("Reeds"),
    Tile.DUCKS: N_("Ducks"),
    Tile.FOUNTAIN: N_("Fountain"),
    Tile.BOAT: N_("Boat"),
    Tile.DAISIES: N_("Daisies"),
    Tile.GRAVEL: N_("Gravel"),
    Tile.SAND: N_("Sand"),
    Tile.LEAVES: N_("Fallen leaves"),
    Tile.CLOVER: N_("Clover leaves"),
    Tile.PETALS: N_("Petals"),
    Tile.MUSHROOMS: N_("Mushrooms"),
}
_HOOPS = {
    Direction.N: N_("Hoop, run upwards"),
    Direction.E: N_("Hoop, run to the right"),
    Direction.S: N_("Hoop, run downwards"),
    Direction.W: N_("Hoop, run to the left"),
}
_OFF_THE_COURSE = N_("Off the course. A ball can only fly over it.")
_USES = {
    Tool.LAWN: N_("The course. Balls roll alike on all of these."),
    Tool.HEDGE: _OFF_THE_COURSE,
    Tool.WATER: _OFF_THE_COURSE,
    Tool.HOOP: N_("A new hoop is run last. Pick one up to turn it, or to give it another number."),
    Tool.PEG: N_("Balls begin beside the start peg, and win at the goal peg."),
    Tool.TREE: N_("It stands in the way. Draw it out to make it longer."),
    Tool.ORNAMENT: N_("These lie on the lawn, and are only for show."),
    Tool.MOVE: N_("Pick up a hoop, a peg or a tree to move, turn, number or remove it."),
    Tool.ERASER: N_("Takes away pieces and ornaments, and turns the rest into lawn."),
}


def name_in_hand(kit: Kit) -> str:
    match kit.choice:
        case Tile() as tile:
            return _(_TILES[tile])
        case Kind() as kind:
            return _("Start peg") if kind is Kind.START else _("Goal peg")
        case Direction() as facing:
            return _(_HOOPS[facing]) if kit.tool is Tool.HOOP else _("Fallen tree")
        case _:
            return _(TOOLS[kit.tool])


def use_of(tool: Tool) -> str:
    return _(_USES[tool])
