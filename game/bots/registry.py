"""The games, each with its rules and its bots."""

from typing import NamedTuple

from game.bots.protocol import LEVELS, Bots, play_at_random
from game.rules.clover.rulebook import CLOVER
from game.rules.croquet.rulebook import CROQUET
from game.rules.protocol import Rules


class Game(NamedTuple):
    rules: Rules
    bots: Bots


GAMES = {
    "croquet": Game(CROQUET, dict.fromkeys(LEVELS, play_at_random)),
    "clover": Game(CLOVER, dict.fromkeys(LEVELS, play_at_random)),
}
