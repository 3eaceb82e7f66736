"""The kinds of garden that chance chooses between, and what they are called."""

from collections.abc import Callable
from typing import NamedTuple

from game.i18n import N_, _
from game.workshop.landscaping import formal, wild
from game.workshop.landscaping.land import Land
from game.workshop.landscaping.luck import Luck


class Design(NamedTuple):
    lay_out: Callable[[Luck], Land]
    themes: tuple[str, ...]
    names: tuple[str, ...]
    description: str
    is_formal: bool = False


_INLAND = ("summer", "cottage", "spring", "lakeside", "dusk", "autumn")
_COASTAL = ("seaside", "seaside", "seaside", "lakeside", "autumn", "dusk")
_STATELY = ("formal", "formal", "spring", "dusk", "autumn", "summer")
_HOMELY = ("cottage", "cottage", "summer", "autumn", "spring")

DESIGNS = (
    Design(
        wild.horseshoe, _INLAND, (N_("Horseshoe"), N_("Duck Pond")), N_("Up one side of the pond, and down the other.")
    ),
    Design(wild.river, _INLAND, (N_("Brook"), N_("Water Meadow")), N_("Take the bridge, or trust to a high shot.")),
    Design(
        wild.island, _COASTAL, (N_("Island"), N_("Hideaway")), N_("Once round the island, with water on all sides.")
    ),
    Design(wild.isles, _COASTAL, (N_("Sandbanks"), N_("Isles")), N_("A narrow neck of land leads to the far isle.")),
    Design(wild.elbow, _INLAND, (N_("Corner"), N_("Glade")), N_("The goal waits round the corner, beyond the pond.")),
    Design(wild.eight, _INLAND, (N_("Figure of Eight"), N_("Hourglass")), N_("Two lawns, and a hoop where they meet.")),
    Design(wild.shore, _COASTAL, (N_("Cove"), N_("Beach")), N_("Follow the bay, and keep your feet dry.")),
    Design(
        formal.court,
        _STATELY,
        (N_("Courtyard"), N_("Fountain Court")),
        N_("Clipped edges, raked gravel and the splash of water."),
        True,
    ),
    Design(formal.canal, _STATELY, (N_("Canal"), N_("Promenade")), N_("A stroll along both banks of the canal."), True),
    Design(
        formal.terraces, _STATELY, (N_("Terraces"), N_("Zigzag")), N_("Wind through three rooms, or hop over."), True
    ),
    Design(formal.moat, _STATELY, (N_("Moat"), N_("Stronghold")), N_("Round the moat, and in over the bridge."), True),
    Design(
        formal.orchard, _HOMELY, (N_("Orchard"), N_("Kitchen Garden")), N_("Mind the beds and the apple trees."), True
    ),
)

_TITLES = {
    "summer": (N_("The Vicar’s {place}"), N_("The Beekeeper’s {place}"), N_("The Swallow’s {place}")),
    "cottage": (N_("Grandma’s {place}"), N_("Aunt Agnes’s {place}"), N_("The Miller’s {place}")),
    "spring": (N_("The Lark’s {place}"), N_("The Hare’s {place}"), N_("The Blackbird’s {place}")),
    "lakeside": (N_("The Heron’s {place}"), N_("The Otter’s {place}"), N_("The Angler’s {place}")),
    "formal": (N_("The Countess’s {place}"), N_("The Bishop’s {place}"), N_("The Peacock’s {place}")),
    "dusk": (N_("The Owl’s {place}"), N_("The Nightingale’s {place}"), N_("The Poet’s {place}")),
    "autumn": (N_("The Badger’s {place}"), N_("The Squirrel’s {place}"), N_("The Forester’s {place}")),
    "seaside": (N_("The Captain’s {place}"), N_("The Mermaid’s {place}"), N_("The Smuggler’s {place}")),
}


def title_for(design: Design, theme: str, luck: Luck) -> str:
    """Somebody's place, since a Danish adjective would have to agree with its noun."""
    return _(luck.pick(_TITLES[theme])).format(place=_(luck.pick(design.names)))
