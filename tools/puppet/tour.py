"""A walk past every screen, and the key moments of play. Each stop gives its name while it is on the screen."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace

from game.gardens.starter import write_starter
from game.host.party import deal
from game.match.match import Match
from game.rules.croquet.compass import Direction
from game.rules.protocol import Event, Finished
from game.scenes.dialogs.phrases import PhraseSheet
from game.scenes.menus.first_start import FirstStart
from game.scenes.menus.setup import TableSetup
from game.scenes.play.lessons import LessonScene, lessons_of
from game.scenes.play.playing import PlayScene
from game.scenes.play.results import Results
from game.scenes.table.looking_around import LookingAround
from game.scenes.table.race import RaceSheet
from game.storage.folders import gardens_folder
from game.ui.gestures import Verb
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.player import People
from tools.puppet.rig import Rig, dealt
from tools.puppet.tour_away import visit_a_table
from tools.puppet.tour_puzzles import try_puzzles
from tools.puppet.tour_review import look_back
from tools.puppet.tour_statistics import open_the_statistics
from tools.puppet.tour_summer import travel_the_summer_tour
from tools.puppet.tour_surprise import be_surprised
from tools.puppet.tour_swapping import swap_gardens
from tools.puppet.tour_trial import try_a_garden
from tools.puppet.tour_workshop import make_a_garden

_ONE_PERSON = (None, "normal", "easy", "hard")
_BALLS = [
    {"at": [9, 14], "progress": 3},
    {"at": [5, 18], "progress": 1},
    {"at": [14, 13], "progress": 2},
    {"at": [11, 20]},
]
_HAND = ["loop", "crooked-left", "diversion", "hole", "club", "elephant"]
_RIVAL = ["nice-shot", "tap", "firm"]
_PILES = ["blue-skip", "orange-give", "yellow-here-next", "green-next-back"]


class Tour:
    def __init__(self, rig: Rig) -> None:
        self._rig, self._mouse, self._keys = rig, Mouse(rig), Keyboard(rig)

    def __iter__(self) -> Iterator[str]:
        legs = (self.menus, self.gardens, self.strokes, self.interruptions, self.friends, self.clover, self.afterwards)
        for leg in (
            *legs,
            partial(look_back, self._rig),
            partial(be_surprised, self._rig),
            partial(try_puzzles, self._rig),
            partial(open_the_statistics, self._rig),
            partial(travel_the_summer_tour, self._rig),
            partial(make_a_garden, self._rig),
            partial(try_a_garden, self._rig),
            partial(swap_gardens, self._rig),
            partial(visit_a_table, self._rig),
        ):
            self._rig.stage.unwind(1)
            yield from leg()

    def menus(self) -> Iterator[str]:
        self._rig.wait(8)
        yield "title"
        self._rig.stage.push(FirstStart(self._rig.app))
        self._rig.wait(0.5)
        yield "welcome"
        self._mouse.press("not-now")
        self._rig.stage.push(PhraseSheet(self._rig.app, lambda _phrase: None))
        self._rig.wait(0.5)
        yield "phrases"
        self._mouse.press("say-sorry")
        yield from self._visit("learn", "learn")
        yield from self._visit("rule-card", "croquet-rules")
        yield from self._visit("cards", "cards", back=2)
        yield from self._visit("clover-rule-card", "clover-rules")
        yield from self._visit("clover-cards", "cards", back=3)
        yield from self._visit("settings", "settings")
        yield from self._visit("settings-screen", "tab-screen")
        yield from self._visit("settings-keys", "tab-keys")
        yield from self._visit("settings-buttons", "tab-buttons", back=1)
        yield from self._visit("set-up-clover", "play-clover", back=1)
        yield from self._visit("set-up", "play-croquet")
        yield from self._visit("rivals", "rival-1", back=1)
        yield from self._visit("portraits", "portrait-0", back=1)
        yield from self._visit("phones", "phones", back=1)
        self._rig.app.reception.close()
        yield from self._visit("naming", "name-0", back=2)

    def gardens(self) -> Iterator[str]:
        folder = gardens_folder(self._rig.app.scribe.home)
        folder.mkdir(parents=True, exist_ok=True)
        broken = write_starter(folder / "broken.tmx")
        broken.write_text(broken.read_text("utf-8").replace('value="2"', 'value="1"'), "utf-8")
        self._mouse.press("play-croquet")
        yield from self._visit("gardens", "garden")
        self._mouse.press("page")
        yield from self._visit("broken-garden", str(broken))
        self._rig.sit_down(dealt("croquet", _ONE_PERSON, 2, "manor-park"))
        yield self._at_a_decision("large-garden")

    def strokes(self) -> Iterator[str]:
        rig = self._rig
        rig.sit_down(dealt("croquet", _ONE_PERSON, 3))
        yield self._at_a_decision("placing")
        self.lay_out_a_loop()
        yield self._at_a_decision("choosing")
        self._mouse.move(rig.widget("card-4").rect.center)
        rig.wait(1)
        yield "reading"
        self._mouse.move(rig.widget("card-0").rect.center)
        rig.wait(0.2)
        yield "prospects"
        self.aim_the_loop()
        yield "aiming"
        self._mouse.confirm()
        yield self._during("RouteLaid", 0.7, "backswing")
        yield self._during("Rolled", 0.45, "ball-in-flight")
        balls = [{"at": [4, 15], "progress": 1}, {"at": [7, 15]}, *_BALLS[2:]]
        self._croquet([["tap", "firm", "diversion"], [], [], []], balls=balls, draw=["copy-shot", "skewed-right"])
        self._at_a_decision()
        self._keys.tap("h")
        rig.wait(0.3)
        yield "hint"
        self._mouse.press("card-1")
        self._aim(Direction.E)
        self._mouse.confirm()
        yield self._during("Reflected", 0.55, "reflection")
        self._at_a_decision()
        yield from self._visit("croqueting", "croquet")
        yield from self._visit("pause", "pause")
        yield from self._visit("leaving", "leave")

    def lay_out_a_loop(self) -> None:
        self._croquet([_HAND, _RIVAL, _RIVAL, _RIVAL])
        self._at_a_decision()

    def aim_the_loop(self) -> None:
        self._mouse.press("card-0")
        self._aim(Direction.N)

    def interruptions(self) -> Iterator[str]:
        rig, balls = self._rig, [_BALLS[0], {"at": [4, 17], "progress": 1}, *_BALLS[2:]]
        hands = [_HAND, ["nice-shot", "club"], _RIVAL, _RIVAL]
        self._croquet(hands, ["2 shoot nice-shot N"], balls=balls, turn=2)
        yield self._at_a_decision("stop")
        yield from self._visit("hole", "card-3")
        self._aim(0)
        self._mouse.confirm()
        rig.until(lambda: len(rig.display.shown.played) == 3)
        yield self._during("CardPlayed", 0.9, "answer")
        yield self._at_a_decision("chain")
        self._mouse.press(rig.desk.mode.offers[0].key)
        yield self._during("Cancelled", 0.35, "knocked-away")
        for card in ("dog", "elephant", "beer"):
            self._croquet([[card, "tap", "firm", "went-around"], _RIVAL, _RIVAL, _RIVAL])
            self._at_a_decision()
            self._mouse.press("card-3")
            if card != "beer":
                yield self._during("TookEffect", 0.35, card)
        rig.until(lambda: isinstance(rig.top, RaceSheet))
        rig.wait(1)
        yield "beer"

    def friends(self) -> Iterator[str]:
        rig = self._rig
        rig.sit_down(dealt("croquet", (None, None, None, "easy", "normal", "easy"), 5, variants=("back-and-forth",)))
        yield self._at_a_decision("curtain")
        people = People(rig, self._mouse)
        people.play_until(lambda: rig.match.state.turns > 9 and rig.display.at_rest and not rig.desk.mode.curtain)
        rig.wait(0.5)
        yield "six-players"
        yield from self._look_around()
        self._mouse.press("pause")
        yield from self._visit("players", "players")
        yield from self._visit("leaving-to-a-bot", "leave-1", back=2)
        rig.desk.holders.awaited[1] = 1
        rig.wait(0.5)
        yield "roll-call"
        rig.stage.unwind(1, LessonScene(rig.app, lessons_of("croquet")[3], TableSetup))
        yield self._at_a_decision("lesson")
        rig.stage.unwind(1, LessonScene(rig.app, lessons_of("croquet")[-1], TableSetup))
        yield self._at_a_decision("example")

    def clover(self) -> Iterator[str]:
        hand = ["blue-open", "red-hands", "red-pick", "purple-pass", "green", "lucky"]
        rivals = [["red", "purple", "yellow"], ["blue", "orange-skip"], ["green", "orange", "blue", "purple-skip"]]
        self._clover(_ONE_PERSON, [hand, *rivals], _PILES)
        self._at_a_decision()
        yield from self._visit("clover-giving", "card-4")
        self._mouse.move(self._rig.display.layout.seats[2].center)
        self._mouse.confirm()
        yield self._at_a_decision("clover")
        self._mouse.move(self._rig.widget("card-2").rect.center)
        self._rig.wait(0.2)
        yield "clover-preview"
        yield from self._visit("clover-laying", "card-2")
        self._aim(1)
        yield "clover-forbidden-pile"
        self._aim(2)
        self._mouse.confirm()
        yield self._during("Laid", 0.22, "clover-card-in-flight")
        yield self._during("HandsMoved", 0.5, "clover-hands-move-round")
        colours = ("blue", "red", "orange", "purple")
        twenty = [f"{colour}{kind}" for colour in colours for kind in ("", "", "-skip", "-reverse", "-hands")]
        others = [["yellow", "green"], ["yellow-skip"], ["green", "orange-give"], ["purple-pass"] * 3, ["red-pick"] * 2]
        self._clover((None, *["normal"] * 5), [twenty, *others], ["blue-open", "red", "yellow", "green-back"])
        yield self._at_a_decision("clover-twenty-cards")
        self._rig.stage.unwind(1, LessonScene(self._rig.app, lessons_of("clover")[-1], TableSetup))
        self._at_a_decision()
        self._mouse.press("card-1")
        yield self._during("LuckShown", 0.4, "lucky-clover")

    def afterwards(self) -> Iterator[str]:
        rig = self._rig
        rig.sit_down(dealt("croquet", _ONE_PERSON[:3], 1, "first-steps"))
        People(rig, self._mouse).play_until(lambda: isinstance(self._animated(), Finished))
        rig.wait(0.7)
        yield "win"
        rig.until(lambda: isinstance(rig.top, Results))
        rig.wait(1)
        yield "results"
        yield from self._visit("last-look", "look", back=1)
        self._mouse.press("title")
        yield from self._visit("statistics", "statistics", back=1)
        yield from self._visit("matches", "matches")
        self._mouse.press("finished")
        self._mouse.press(rig.top.focus.widgets[0].key)
        rig.wait(12)
        yield "viewer"
        rig.post(pygame.DROPFILE, file=__file__)
        rig.wait(0.4)
        yield "refusal"
        rig.stage.unwind(1)
        for key in ("play-clover", "add", "add", "series", "games"):
            self._mouse.press(key)
        yield from self._visit("set-up-series", "time-0")
        party = rig.top.party_chosen() if isinstance(rig.top, TableSetup) else None
        assert party is not None
        hands = [["red-skip"], ["blue"], ["green"], ["yellow"], ["orange", "purple"], ["orange", "purple", "red"]]
        record = replace(
            deal(party, "clover", None, 1)[1], position={"hands": hands, "piles": ["red", "blue", "green", "yellow"]}
        )
        rig.stage.unwind(1, PlayScene(rig.app, Match(record, lingers=True), party=party))
        People(rig, self._mouse).play_to_the_results()
        yield "results-of-a-series"

    def _look_around(self) -> Iterator[str]:
        rig = self._rig
        self._keys.do(Verb.READ)
        self._keys.do(Verb.READ)
        ring = rig.top
        assert isinstance(ring, LookingAround)
        for key, note in ring.notes.items():
            if note.opens:
                self._keys.press(key)
                rig.wait(0.5)
                yield "used-cards" if note.words else "log"
                self._keys.back()
        rig.wait(0.5)
        yield "looking-around"
        self._keys.back()

    def _visit(self, name: str, key: str, back: int = 0) -> Iterator[str]:
        self._mouse.press(key)
        self._rig.wait(0.5)
        yield name
        for _ in range(back):
            self._mouse.back()

    def _croquet(self, hands: list[list[str]], moves: Sequence[str] = (), **position: Any) -> None:
        position = {"balls": _BALLS, "hands": hands, **position}
        self._rig.sit_down(replace(dealt("croquet", _ONE_PERSON), position=position, moves=tuple(moves)))

    def _clover(self, levels: Sequence[str | None], hands: list[list[str]], piles: list[str]) -> None:
        self._rig.sit_down(replace(dealt("clover", levels), position={"hands": hands, "piles": piles}))

    def _aim(self, target: object) -> None:
        aim = self._rig.desk.mode.aim
        assert aim is not None
        self._mouse.steer(aim, target)
        self._rig.wait(0.3)

    def _at_a_decision(self, name: str = "") -> str:
        self._rig.finish_preparing()
        self._rig.frame()
        self._rig.until(lambda: self._rig.display.at_rest and self._rig.desk.mode.wants_an_answer)
        self._rig.wait(1.2)
        return name

    def _animated(self) -> Event | None:
        return self._rig.display.timeline.event

    def _during(self, event: str, share: float, name: str) -> str:
        self._rig.until(lambda: type(self._animated()).__name__ == event and self._rig.display.timeline.share >= share)
        return name
