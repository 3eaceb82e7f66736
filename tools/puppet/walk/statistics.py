"""The pages of the statistics, with a made-up year of matches."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.cast import cast
from game.scenes.menus.statistics.sheet import StatisticsSheet
from game.storage import chronicle
from game.storage.chronicle import Account, Participant
from game.storage.results import Result, Scorecard
from tools.puppet.devices import Mouse
from tools.puppet.rig import Rig

_GARDENS = ("Lily Pond", "Manor Park", "Seaside", "Hedge Maze", "Granny’s orchard")
_DEEDS = ("hoops-off-a-post", "last-words", "quiet-hoops", "rivals-sent-off")
_PAINTING_SECONDS = 120
_MATCHES, _BEGINNING, _DAY = 48, 1.77e9, 86_400


def open_the_statistics(rig: Rig) -> Iterator[str]:
    mouse = Mouse(rig)
    rig.app.scribe.later(object(), partial(_make_up_a_year, rig))
    rig.app.scribe.flush()
    rig.app.statistics.entered.clear()
    mouse.press("statistics")
    sheet = rig.top
    assert isinstance(sheet, StatisticsSheet)
    rig.until(lambda: sheet.is_up_to_date)
    for page in ("overview", "trend", "gardens", "rivals", "achievements"):
        mouse.press(page)
        while page == "gardens" and not any(widget.key == "page" for widget in sheet.focus.widgets):
            sheet.work_ahead()
        rig.finish_preparing()
        rig.wait(1)
        for _second in range(_PAINTING_SECONDS if page == "gardens" else 0):
            if rig.stage.is_busy:
                rig.wait(1)
        yield f"statistics-{page}"


def _make_up_a_year(rig: Rig) -> None:
    chance, rivals, accounts = Random(1), cast().rivals, {}
    for number in range(_MATCHES):
        won = chance.random() < 0.15 + 0.6 * number / _MATCHES
        bots = [Participant(rivals[each].name, "normal", each) for each in chance.sample(list(rivals), 2)]
        feats = {"hoops": 4 if won else 1, "croquets": number % 2, "hedges": int(number % 7 == 0)}
        result = Result("croquet", (Scorecard("Ada", won, chance.randint(9, 14) - number // 12, feats),))
        accounts[f"made-up-{number}"] = Account(
            (Participant("Ada", None, cast().guests[1]), *bots),
            "Ada" if won else bots[0].name,
            chance.choice(_GARDENS),
            {"Ada": {chance.choice(_DEEDS): 1, "hoops-in-a-turn": 2}},
            _BEGINNING + 6 * _DAY * number,
            chronicle.mark(result),
        )
        rig.app.statistics.write(f"made-up-{number}", result)
    chronicle.write(rig.app.scribe, accounts)
