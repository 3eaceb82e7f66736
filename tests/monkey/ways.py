"""The ways from the title to each screen, and back. Random input alone seldom gets far, or stays long."""

import time
from functools import cache

from msgspec.structs import replace

from game.art.tokens import colours_for
from game.host.party import party_at
from game.match.replay import replay
from game.puzzles.puzzle import trick_shot_names
from game.scenes.dialogs.pause import PauseMenu
from game.scenes.dialogs.sheet import Dialog
from game.scenes.menus.setup import TableSetup
from game.scenes.menus.title import Title
from game.scenes.play.playing import PlayScene
from game.scenes.table.seated import SeatedScene
from game.scenes.visiting.interruptions import Reconnecting
from game.scenes.visiting.lobby import GuestLobby
from game.scenes.visiting.results import GuestResults
from game.scenes.workshop.scene import Workshop
from game.storage.party import Series
from game.storage.tour import Visits
from game.tour.stops import stops
from game.ui.gestures import Verb
from tools.puppet.devices import Mouse
from tools.puppet.gardener import Gardener
from tools.puppet.player import People
from tools.puppet.rig import dealt
from tools.puppet.walk.puzzles import solve
from tools.puppet.walk.review import await_findings, played_out, review_from_the_results
from tools.puppet.walk.tour import play_to_the_stars

_played_out = cache(played_out)


def press_any(gadget, *keys):
    """The first that the screen has."""
    offered = {widget.key for widget in gadget.rig.top.focus.widgets}
    if key := next((key for key in keys if key in offered), None):
        gadget.press(key)


def find_the_way_out(rig, gadget):
    for _ in range(200):
        top = rig.top
        if isinstance(top, Title):
            assert len(rig.stage.scenes) == 1
            return
        if isinstance(top, PauseMenu | GuestLobby | GuestResults | Reconnecting | Workshop):
            Gardener(gadget).press("title" if isinstance(top, GuestResults) else "leave")
            if isinstance(rig.top, Dialog):
                press_any(gadget, "yes", "discard")
                time.sleep(0.005)  # A table elsewhere has to answer.
        elif isinstance(top, SeatedScene):
            gadget.press("pause") if isinstance(gadget, Mouse) else gadget.do(Verb.PAUSE)
        else:
            gadget.back()
            if isinstance(top, TableSetup):
                press_any(gadget, "yes")
    raise AssertionError(f"{type(gadget).__name__} finds no way out of {rig.stage.scenes}")


class Ways:
    def __init__(self, monkey, long):
        self.rig, self.chance, self.mouse, self.pads = monkey.rig, monkey.chance, monkey.mouse, monkey.pads
        self.long = long

    def press(self, *keys):
        for key in keys:
            self.mouse.press(key)

    def play_some_turns(self, most):
        rig, turns = self.rig, self.chance.randrange(most)
        People(rig, self.mouse, "easy").play_until(lambda: rig.match.state.turns >= turns or rig.match.state.finished)

    def title(self):
        pass

    def match(self):
        chance = self.chance
        levels = [None, *chance.choices([None, "easy", "normal"], k=chance.randint(2, 5))]
        game, garden = self.any_game(), chance.choice(["first-steps", "standard", "manor-park"])
        self.rig.sit_down(dealt(game, levels, chance.randrange(999), garden, open_hands=chance.random() < 0.4))
        self.play_some_turns(16 if self.long else 6)

    def any_game(self):
        return self.chance.choice(["croquet", "clover"])

    def won(self):
        game, seed = (self.any_game(), self.chance.randrange(8)) if self.long else ("clover", 3)
        return _played_out(game, (None, None, "easy"), seed)

    def nearly_won(self):
        record = self.won()
        return replace(record, moves=record.moves[:-1])

    def set_up(self):
        self.press(f"play-{self.any_game()}", "series")
        for pad in self.pads:
            pad.do(Verb.SHOUT)

    def party(self):
        self.set_up()
        self.press("start")

    def players(self):
        self.rig.sit_down(dealt(self.any_game(), [None, None, "easy"], self.chance.randrange(999), "first-steps"))
        self.press("pause", "players")

    def results(self):
        record, app = self.nearly_won(), self.rig.app
        party = party_at(record, colours_for((), 3), None)
        party = replace(party, series=Series(self.chance.randint(1, 2), self.chance.choice(["one", "both"])))
        app.stage.push(PlayScene(app, replay(record, lingers=True), party=party))
        People(self.rig, self.mouse, "easy").play_to_the_results()

    def review(self):
        """The tour's first stop is quick to go through."""
        if self.long:
            self.rig.sit_down(self.won())
            review_from_the_results(self.rig, self.mouse)
        else:
            self.stars()
            self.press("review")
        if not self.long or self.chance.random() < 0.7:
            await_findings(self.rig, self.rig.top)

    def statistics(self):
        self.press("statistics")

    def tour_map(self):
        if self.long:
            self.rig.app.tour.add(self.chance.choice(stops()).name, Visits(frozenset({1})))
        self.press("pastimes", "tour")

    def stop_card(self, key=None):
        self.tour_map()
        keys = [stop.name for stop in stops()]
        self.press(key or self.chance.choice(keys[: self.rig.app.tour.reached(keys)]))

    def stop(self, key=None):
        self.stop_card(key)
        press_any(self.mouse, "continue", "play")

    def stars(self):
        self.stop("welcome")
        play_to_the_stars(self.rig, People(self.rig, self.mouse))

    def trick_shots(self):
        self.press("pastimes", "tricks")

    def trick_shot(self):
        self.trick_shots()
        self.press(self.chance.choice([w.key for w in self.rig.top.focus.widgets if w.key in trick_shot_names()]))

    def solved_trick_shot(self):
        self.trick_shots()
        self.press(trick_shot_names()[0])
        solve(self.rig, self.mouse)

    def today(self):
        self.press("pastimes", "daily")

    def gardens(self):
        self.press("play-croquet", "garden")

    def workshop(self):
        self.gardens()
        self.press("new")
        if isinstance(self.rig.top, Dialog):
            self.press(self.chance.choice(["recover", "discard", "later"]))

    def trial(self):
        self.workshop()
        self.press("try")
