"""The seasons and moods that a map's `theme` property chooses between."""

from dataclasses import dataclass, replace

from game.ui.palette import LAWN, Rgb

CHECKS = (0.0, 1.0, 1.0, 0.0)
CROSS_CUT = (0.0, 0.5, 0.5, 1.0)
LENGTHWAYS = (0.0, 0.62, 0.38, 1.0)
CROSSWAYS = (0.0, 0.38, 0.62, 1.0)


@dataclass(frozen=True, eq=False)
class Theme:
    lawn: Rgb = LAWN
    mowing: tuple[float, float, float, float] = CROSS_CUT
    """How dark the mower leaves each of two by two fields, row by row."""
    rough: Rgb = (52, 104, 58)
    hedge: Rgb = (56, 130, 54)
    blossom: Rgb | None = None
    """The flowers in the hedge, if it has any."""
    crowns: tuple[Rgb, ...] = ((72, 140, 66), (48, 118, 76), (104, 156, 62))
    flowers: tuple[Rgb, ...] = ((240, 92, 84), (255, 208, 72), (255, 246, 232), (244, 144, 180))
    water: Rgb = (72, 176, 184)
    bank: Rgb = (176, 156, 108)
    border: tuple[str, ...] = ("flowerbed", "flowerbed", "shrub", "roses")
    """The decor that grows just outside the garden."""
    woods: tuple[str, ...] = ("oak", "oak", "oak", "apple tree")
    """The trees further out."""


SUMMER = Theme()

THEMES = {
    "summer": SUMMER,
    "cottage": replace(
        SUMMER,
        lawn=(134, 188, 86),
        mowing=LENGTHWAYS,
        hedge=(66, 130, 58),
        blossom=(255, 240, 226),
        flowers=((196, 132, 226), (250, 150, 186), (255, 246, 232), (255, 180, 84)),
        border=("lavender", "roses", "flowerbed", "shrub"),
        woods=("apple tree", "apple tree", "oak"),
    ),
    "spring": replace(
        SUMMER,
        lawn=(146, 200, 96),
        mowing=CHECKS,
        rough=(56, 114, 58),
        hedge=(78, 148, 66),
        crowns=((255, 160, 192), (128, 190, 74), (255, 192, 208)),
        flowers=((255, 218, 70), (240, 84, 96), (255, 246, 232), (250, 160, 196)),
        border=("flowerbed", "flowerbed", "long grass"),
        woods=("oak",),
    ),
    "lakeside": replace(
        SUMMER,
        lawn=(118, 184, 96),
        mowing=CROSSWAYS,
        rough=(48, 104, 68),
        hedge=(50, 122, 72),
        crowns=((110, 160, 86), (52, 124, 88), (76, 142, 78)),
        flowers=((255, 218, 70), (186, 150, 236), (255, 246, 232)),
        border=("long grass", "long grass", "shrub", "flowerbed"),
        woods=("oak", "oak", "fir"),
    ),
    "formal": replace(
        SUMMER,
        lawn=(116, 182, 86),
        mowing=CHECKS,
        hedge=(42, 110, 62),
        crowns=((52, 122, 68), (132, 66, 78), (78, 140, 66)),
        flowers=((226, 58, 78), (255, 246, 232), (248, 156, 184)),
        bank=(214, 208, 192),
        border=("roses", "lavender"),
        woods=("oak", "oak", "fir"),
    ),
    "dusk": replace(
        SUMMER,
        lawn=(92, 156, 104),
        rough=(28, 68, 66),
        hedge=(34, 98, 80),
        crowns=((38, 92, 92), (48, 84, 104), (44, 106, 86)),
        flowers=((196, 176, 240), (226, 230, 250), (226, 150, 204)),
        water=(52, 128, 150),
        bank=(124, 126, 112),
        border=("shrub", "lavender", "shrub", "long grass"),
        woods=("fir", "fir", "oak"),
    ),
    "autumn": replace(
        SUMMER,
        lawn=(148, 180, 84),
        mowing=LENGTHWAYS,
        rough=(84, 90, 46),
        hedge=(150, 96, 46),
        crowns=((222, 134, 44), (190, 76, 46), (226, 178, 58), (116, 134, 54)),
        flowers=((250, 160, 50), (206, 70, 70), (255, 214, 90), (186, 120, 206)),
        water=(66, 156, 164),
        border=("shrub", "long grass"),
        woods=("oak", "oak", "oak", "fir"),
    ),
    "seaside": replace(
        SUMMER,
        lawn=(142, 190, 104),
        mowing=CROSSWAYS,
        rough=(62, 94, 66),
        hedge=(62, 126, 76),
        blossom=(240, 120, 176),
        crowns=((66, 124, 88), (100, 140, 96)),
        flowers=((240, 120, 176), (255, 246, 232), (214, 150, 220)),
        water=(62, 182, 196),
        bank=(198, 178, 130),
        border=("long grass", "long grass", "roses"),
        woods=("fir",),
    ),
}


def theme_named(name: str) -> Theme:
    return THEMES.get(name.strip().lower(), SUMMER)
