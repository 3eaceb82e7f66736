"""The antic of every card that can open a chain."""

from game.scenes.croquet.antics.rulings import RULINGS
from game.scenes.croquet.antics.spoilers import SPOILERS
from game.scenes.croquet.antics.visitors import VISITORS

ANTICS = SPOILERS | RULINGS | VISITORS
