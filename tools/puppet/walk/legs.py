"""The whole walk, in order: later legs find what earlier ones have stored."""

from collections.abc import Iterator

from tools.puppet.rig import Rig
from tools.puppet.walk.clover import play_clover
from tools.puppet.walk.croquet import interrupt, play_with_friends, take_strokes
from tools.puppet.walk.menus import choose_a_garden, open_the_menus
from tools.puppet.walk.puzzles import try_puzzles
from tools.puppet.walk.results import finish_matches
from tools.puppet.walk.review import look_back
from tools.puppet.walk.statistics import open_the_statistics
from tools.puppet.walk.surprise import be_surprised
from tools.puppet.walk.swapping import swap_gardens
from tools.puppet.walk.tour import travel_the_summer_tour
from tools.puppet.walk.trial import try_a_garden
from tools.puppet.walk.visiting import visit_a_table
from tools.puppet.walk.workshop import make_a_garden

_LEGS = (
    open_the_menus,
    choose_a_garden,
    take_strokes,
    interrupt,
    play_with_friends,
    play_clover,
    finish_matches,
    look_back,
    be_surprised,
    try_puzzles,
    open_the_statistics,
    travel_the_summer_tour,
    make_a_garden,
    try_a_garden,
    swap_gardens,
    visit_a_table,
)


def walk(rig: Rig) -> Iterator[str]:
    for leg in _LEGS:
        rig.stage.unwind(1)
        yield from leg(rig)
