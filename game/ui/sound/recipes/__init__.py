"""How each cue is made, and how loud it is beside the others."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.sound.cues import Cue
from game.ui.sound.recipes import antics, cards, garden, interface
from game.ui.sound.synth import Wave


class Recipe(NamedTuple):
    make: Callable[[], Wave]
    peak: float


RECIPES = {
    Cue.MOVE: Recipe(interface.move, 0.09),
    Cue.CONFIRM: Recipe(interface.confirm, 0.2),
    Cue.BACK: Recipe(interface.back, 0.17),
    Cue.REFUSE: Recipe(interface.refuse, 0.22),
    Cue.NOTICE: Recipe(interface.notice, 0.18),
    Cue.YOUR_TURN: Recipe(interface.your_turn, 0.26),
    Cue.CARD_DRAW: Recipe(cards.card_draw, 0.16),
    Cue.CARD_PLAY: Recipe(cards.card_play, 0.26),
    Cue.CARD_SLAP: Recipe(cards.card_slap, 0.45),
    Cue.CARD_FLIP: Recipe(cards.card_flip, 0.2),
    Cue.SHUFFLE: Recipe(cards.shuffle, 0.24),
    Cue.CANCEL: Recipe(cards.cancel, 0.17),
    Cue.MALLET: Recipe(garden.mallet, 0.5),
    Cue.BALL: Recipe(garden.ball, 0.45),
    Cue.POST: Recipe(garden.post, 0.34),
    Cue.TREE: Recipe(garden.tree, 0.42),
    Cue.HOOP: Recipe(garden.hoop, 0.36),
    Cue.FORE: Recipe(garden.fore, 0.15),
    Cue.LAND: Recipe(garden.land, 0.32),
    Cue.LEAVES: Recipe(garden.leaves, 0.26),
    Cue.SPLASH: Recipe(garden.splash, 0.34),
    Cue.DOG: Recipe(antics.dog, 0.34),
    Cue.ELEPHANT: Recipe(antics.elephant, 0.28),
    Cue.BEER: Recipe(antics.beer, 0.3),
    Cue.CALL: Recipe(antics.call, 0.36),
    Cue.WAIT: Recipe(antics.wait, 0.2),
    Cue.LOOK_BACK: Recipe(antics.look_back, 0.2),
    Cue.SKIP: Recipe(antics.skip, 0.2),
    Cue.REVERSE: Recipe(antics.reverse, 0.18),
    Cue.LUCKY: Recipe(antics.lucky, 0.26),
    Cue.FANFARE: Recipe(antics.fanfare, 0.42),
}
