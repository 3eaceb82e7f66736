"""Games that play through the real scenes until they are killed, and print how far they have come."""

import json
import sys
import time
from itertools import count
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.art.tokens import colours_for
from game.host.party import party_at
from game.match.replay import replay
from game.puzzles.puzzle import trick_shot_names
from game.scenes.play.playing import PlayScene
from game.scenes.play.results import Results
from game.scenes.tour import table
from game.scenes.workshop.kit import Tool
from game.storage.party import Series
from game.workshop.tiles import Tile
from tools.puppet.devices import Mouse
from tools.puppet.gardener import Gardener
from tools.puppet.phone import Phone
from tools.puppet.player import People
from tools.puppet.rig import Rig, dealt
from tools.puppet.walk.puzzles import solve
from tools.puppet.walk.review import played_out
from tools.puppet.walk.tour import play_to_the_stars


def wins(party):
    return {member.name: member.wins for member in party.members}


def stand(rig):
    """It only grows, from move to move and from game to game."""
    return [sum(wins(rig.table.party).values()), len(rig.match.made)]


def flowers(draft):
    return sum(tile != Tile.NONE for tile in draft.ornaments)


class Doomed:
    def __init__(self, home, seed):
        self.rig, self.seed = Rig(home, frame_rate=20, speed="instant"), seed
        self.rig.app.window.draw = lambda: None
        self.mouse = Mouse(self.rig)
        self.people, self.press = People(self.rig, self.mouse, "easy"), Gardener(self.mouse).press

    def tell(self, facts):
        """From now on it plays in real time, and may be killed."""
        self.rig.after_frame = lambda _: (print(json.dumps([time.time(), facts()]), flush=True), time.sleep(1 / 60))

    def match(self):
        seats = [None, "easy", "easy", "easy"]
        self.rig.sit_down(dealt("croquet", seats, self.seed, "manor-park", variants=("back-and-forth",)))
        self.tell(lambda: len(self.rig.match.made))
        self.people.play_to_the_results()

    def party(self):
        rig = self.rig
        won = played_out("clover", (None, "easy", "easy"), self.seed)
        party = replace(party_at(won, colours_for((), 3), None), series=Series(5))
        rig.stage.push(PlayScene(rig.app, replay(replace(won, moves=won.moves[:-1]), lingers=True), party=party))
        while True:
            self.people.play_to_the_results()
            self.tell(lambda: {"wins": wins(rig.app.settings.party), "stand": stand(rig)})
            self.press("rematch")

    def tour(self):
        rig = self.rig
        table.new_seed = lambda: 1
        self.press("pastimes", "tour", "welcome", "play")
        play_to_the_stars(rig, People(rig, self.mouse))
        self.press("next", "play")
        self.tell(lambda: {"stars": sorted(rig.app.tour.at("welcome").stars), "moves": len(rig.match.made)})
        play_to_the_stars(rig, self.people)

    def puzzles(self):
        self.press("pastimes", "tricks", trick_shot_names()[0])
        while True:
            solve(self.rig, self.mouse)
            self.tell(lambda: self.rig.app.puzzles.progress.tricks)
            self.press("next")

    def workshop(self):
        """Plants one more field with each stroke, and saves after every tenth."""
        gardener, saved = Gardener(self.mouse), 0
        self.press("play-croquet", "garden", "new", "clear", f"tool-{Tool.ORNAMENT}")
        bench = gardener.workshop.bench
        for number in count():
            gardener.stroke((2 + number % 14, 2 + number // 14))
            if number % 10 == 0:
                self.press("save", "stay")
                saved = flowers(bench.draft)
                self.tell(lambda saved=saved: {"saved": saved, "planted": flowers(bench.draft)})

    def phones(self):
        rig, chance = self.rig, Random(self.seed)
        self.press("play-clover", "phones")
        phones = [Phone(rig.app.reception.gathering.invitations[0], rig.frame).join(name) for name in ("Anna", "Bo")]
        self.press("done", "start")
        secrets = [phone.secret for phone in phones]
        self.tell(lambda: {"secrets": secrets, "stand": stand(rig)})
        while not isinstance(rig.top, Results):
            for phone in phones:
                phone.tap_at_random(chance)
            rig.wait(0.25)


if __name__ == "__main__":
    doomed = Doomed(Path(sys.argv[2]), int(sys.argv[3]))
    getattr(doomed, sys.argv[1])()
    doomed.rig.wait(3600)
