"""A map at the limits: 128 by 128 fields and 32 hoops, with ponds and hedges between them."""

from pathlib import Path

from game.rules.croquet.garden import MAX_HOOPS, MAX_SIDE

_LAWN, _HEDGE, _WATER = "1", "2", "3"
_TILE = 32


def write_largest_garden(folder: Path) -> Path:
    cells = ",".join(_terrain(x, y) for y in range(MAX_SIDE) for x in range(MAX_SIDE))
    hoops = "".join(_piece("hoop", *_gap(index), index + 1) for index in range(MAX_HOOPS))
    size = f'width="{MAX_SIDE}" height="{MAX_SIDE}"'
    path = folder / "largest.tmx"
    path.write_text(
        f'<map orientation="orthogonal" {size} tilewidth="{_TILE}" tileheight="{_TILE}">'
        '<tileset firstgid="1" source="croquet-clover.tsx"/>'
        f'<layer name="Ground" {size}><data encoding="csv">{cells}</data></layer>'
        f'<objectgroup name="Pieces">{_piece("start_peg", 4, 124)}{_piece("goal_peg", 4, 3)}{hoops}</objectgroup></map>'
    )
    return path


def _terrain(x: int, y: int) -> str:
    if x in (0, MAX_SIDE - 1) or y in (0, MAX_SIDE - 1) or (y % 30 == 8 and x % 15 < 6):
        return _HEDGE
    return _WATER if (x % 15 - 1) ** 2 + (y % 30 - 26) ** 2 < 10 else _LAWN


def _gap(index: int) -> tuple[int, int]:
    row, place = divmod(index, 8)
    return 9 + 15 * (7 - place if row % 2 else place), 110 - 30 * row


def _piece(kind: str, x: int, y: int, order: int = 0) -> str:
    numbered = f'<properties><property name="order" value="{order}"/></properties>' if order else ""
    return f'<object type="{kind}" x="{(x + 0.5) * _TILE}" y="{(y + 0.5) * _TILE}">{numbered}</object>'
