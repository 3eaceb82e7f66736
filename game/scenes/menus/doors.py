"""All that the title leads to. That is most of the game, so the title imports this only after its first frame."""

from game.scenes.dialogs.garden_reader import GardenReader
from game.scenes.dialogs.settings import SettingsSheet
from game.scenes.menus.first_start import FirstStart
from game.scenes.menus.learning import Learning
from game.scenes.menus.matches import MatchList
from game.scenes.menus.opening import open_saved
from game.scenes.menus.pastimes import Pastimes
from game.scenes.menus.setup import TableSetup
from game.scenes.menus.statistics.sheet import StatisticsSheet
from game.scenes.play.attract import GARDEN, Attract
from game.scenes.registry import EDITIONS
from game.scenes.workshop.entrance import MAKERS

__all__ = [
    "EDITIONS",
    "GARDEN",
    "MAKERS",
    "Attract",
    "FirstStart",
    "GardenReader",
    "Learning",
    "MatchList",
    "Pastimes",
    "SettingsSheet",
    "StatisticsSheet",
    "TableSetup",
    "open_saved",
]
