"""A look back at a match of each game."""

from collections.abc import Iterator, Sequence

from game.match.match import Match
from game.match.record import Record
from game.match.thinking import question_for
from game.rules.protocol import TABLE
from game.scenes.play.results import Results
from game.scenes.review.sheet import ReviewSheet
from game.ui.chores import finish
from tools.puppet.devices import Gadget, Mouse
from tools.puppet.rig import Rig, dealt


def played_out(game: str, levels: Sequence[str | None], seed: int, people: str = "easy") -> Record:
    """Until the win, with a bot of that level making the people's moves."""
    match = Match(dealt(game, levels, seed))
    while not match.state.finished and (actor := match.state.actor) is not None:
        move = match.state.chance() if actor == TABLE else question_for(match, levels[actor] or people).answer().move
        match.submit(move)
    return match.record


def review_from_the_results(rig: Rig, gadget: Gadget) -> ReviewSheet:
    rig.until(lambda: isinstance(rig.top, Results) and rig.top.listening)
    gadget.press("review")
    assert isinstance(rig.top, ReviewSheet)
    return rig.top


def await_findings(rig: Rig, sheet: ReviewSheet) -> None:
    """Without the frames, which only show the progress."""
    while not sheet.findings:
        sheet.tick()
    rig.frame()


def look_back(rig: Rig) -> Iterator[str]:
    mouse = Mouse(rig)
    for game, levels in (("croquet", (None, "normal", "easy")), ("clover", (None, None, "normal", "easy"))):
        rig.sit_down(played_out(game, levels, 3))
        sheet = review_from_the_results(rig, mouse)
        rig.wait(0.5)
        yield f"{game}-weighing"
        await_findings(rig, sheet)
        finish(sheet.work_ahead)
        rig.wait(0.5)
        yield f"{game}-review"
