"""The table at which a puzzle is tried until it is solved. It saves no match, and counts none."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs
from pygame import FRect

from game.host.challenge import challenging
from game.host.host import Host
from game.host.names import person_name
from game.i18n import _
from game.match.match import Match
from game.puzzles.goals import PLAYER
from game.puzzles.judging import Verdict
from game.puzzles.puzzle import Puzzle
from game.rules.croquet.cards import GREEN
from game.rules.protocol import PASS, Card, Seat
from game.scenes.app import App
from game.scenes.croquet import face_up
from game.scenes.croquet.edition import CROQUET
from game.scenes.dialogs.sheet import Offer
from game.scenes.puzzles.brief import draw_brief
from game.scenes.puzzles.last_turn import LastTurnLink
from game.scenes.puzzles.occasion import Occasion
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Mode
from game.scenes.table.notes import Note
from game.scenes.table.seated import SeatedScene
from game.scenes.table.weather import CONFETTI
from game.ui.boxes import cut_bottom
from game.ui.canvas import Canvas
from game.ui.chores import advance, work_a_while
from game.ui.gestures import Gesture, Verb
from game.ui.sound import Cue
from game.wire.messages import Hint, Notice
from game.words.puzzles import tell_effort, tell_hint, tell_terms, why_failed


class PuzzleScene(SeatedScene):
    host: Host

    def __init__(self, app: App, puzzle: Puzzle, occasion: Occasion) -> None:
        self.puzzle, self.occasion = puzzle, occasion
        self.nudged = False
        self.verdict = Verdict.OPEN
        """As far as the screen has shown."""
        self._record = structs.replace(puzzle.record, players=(person_name(()), *puzzle.players[1:]))
        self._coach = puzzle.coach()
        self._proof: Iterator[None] = self._coach.first_shots()
        self.host = Host(self._attempt(), challenging(self._coach, len(puzzle.players)))
        holders = Holders.of_one_device([PLAYER], app.stage.input.last)
        super().__init__(app, CROQUET, LastTurnLink(app.wire(self.host.connect_window())), holders)
        self.display.timeline.skip()
        self._first_progress = self._ball_progress()

    @property
    def hint_offer(self) -> Offer:
        return super().hint_offer._replace(label=_("Show the move") if self.nudged else _("Hint"))

    def tools(self) -> Sequence[Offer]:
        return [
            *super().tools(),
            self.undo_offer._replace(key="tool-undo"),
            self._retry_offer._replace(key="tool-retry"),
        ]

    @property
    def way_out(self) -> Offer:
        return self.occasion.way_out

    def menu_offers(self) -> Sequence[Offer]:
        return [self.hint_offer, *([] if self.client.status.undo is None else [self.undo_offer]), self._retry_offer]

    def hints(self) -> list[tuple[Verb, str]]:
        usual = super().hints()
        retry = Verb.SHOUT if self.stage.input.last.is_pad else Verb.RETRY
        return [*usual[:2], (retry, _("Try again")), *usual[2:]]

    def handle(self, gesture: Gesture) -> None:
        """With no time limit there is nothing to shout "Wait!" for, so a pad's button for that tries again."""
        if gesture.verb is Verb.RETRY or (gesture.verb is Verb.SHOUT and gesture.device.is_pad):
            self.retry()
        elif gesture.verb is Verb.UNDO:
            self.undo()
        elif gesture.verb is not Verb.FOCUS_LOST:
            super().handle(gesture)

    def retry(self) -> None:
        self.host.lay_anew(self._attempt())
        self.client.poll()
        self.settle()
        self.client.catch_up()
        self.effects.play(Cue.BACK)

    def hint(self) -> None:
        """First a nudge, and then the move."""
        if self.verdict in (Verdict.FAILED, Verdict.LEFT_TO_LUCK):
            self.retry()
        if self.nudged:
            super().hint()
            return
        self.nudged = True
        self.occasion.count_a_hint()
        self.effects.play(Cue.NOTICE)
        self.desk.reconsider()
        self.settle()
        self.desk.say(_(self.puzzle.hint))

    def hear(self, notice: Notice) -> None:
        if not isinstance(notice, Hint):
            super().hear(notice)
            return
        if notice.moves:
            self.occasion.count_a_hint()
        if notice.moves and notice.moves[0] != PASS:
            self.point_out(notice.seat, notice.moves)
        self.effects.play(Cue.NOTICE)
        self.desk.remarks.say(tell_hint(notice.moves), of_the_moment=True)

    def laid_anew(self) -> None:
        self.verdict = Verdict.OPEN
        self.occasion.begin_a_try(self.host.match)

    def tick(self) -> None:
        super().tick()
        self._take_stock()
        self.occasion.herald.tick()
        work_a_while(lambda: advance(self._proof))  # So that the rivals' answers are known when needed.

    def rested(self) -> None:
        if (verdict := self._take_stock()) is self.verdict:
            return
        self.verdict = verdict
        self.desk.remarks.forget()
        if verdict is Verdict.SOLVED:
            self._celebrate()
        else:
            self.effects.play(Cue.REFUSE)

    def progress(self) -> Hashable:
        return self.verdict

    def choose_mode(self, curtain: Seat | None) -> Mode:
        if self.verdict is Verdict.SOLVED:
            onward = self.occasion.onward
            return Mode(tell_effort(self.occasion.effort), PLAYER, onward, focus=onward[0].key)
        if self.verdict is not Verdict.OPEN:
            offers = [self._retry_offer._replace(primary=True), self.undo_offer]
            return Mode(self._why_failed(), PLAYER, offers, focus=offers[0].key)
        mode = super().choose_mode(curtain)
        if not mode.wants_an_answer and not self.desk.decides(PLAYER):
            return mode
        own = [offer for offer in mode.offers if offer.key != "pass-turn"]
        return replace(mode, offers=[*own, self.hint_offer] if own else [self.hint_offer, self._retry_offer])

    def card_to_enlarge(self) -> Card | None:
        """A mouse rests on a shot card to see its ways on the lawn, and neither they nor the goal should be covered."""
        card = super().card_to_enlarge()
        return None if card in GREEN and card == self.display.pointed and not self.handling.reading.asked else card

    def close_up_room(self) -> FRect:
        """Beside the cards that lie face up, while one of them is pointed at."""
        layout = self.display.layout
        return layout.close_up_aside if layout.close_up.collidepoint(self.stage.input.pointer) else layout.close_up

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.stage.top is self:
            self.occasion.herald.draw_over(canvas, self.display.layout.board)

    def draw_side(self, canvas: Canvas) -> None:
        taken = face_up.area(self.display).h
        rect = cut_bottom(self.display.layout.log, taken and taken + 12)[1]
        hoops = self._ball_progress() - self._first_progress
        draw_brief(canvas, rect, self.puzzle, self.occasion.heading, hoops, self.nudged)
        self.display.notes.keep("goal", lambda: [Note(rect, tell_terms(self.puzzle.goal))])

    @property
    def _retry_offer(self) -> Offer:
        return Offer("retry", _("Try again"), self.retry, icon="again")

    def _attempt(self) -> Match:
        return Match(self._record, lingers=True)

    def _ball_progress(self) -> int:
        ball = self.display.shown.balls[PLAYER]
        return int(ball.progress) if ball else self._first_progress + self.puzzle.goal.count

    def _take_stock(self) -> Verdict:
        """A success is kept at once, before the screen has shown it."""
        verdict = self._coach.verdict(self.host.match) if self.client.status.ended else Verdict.OPEN
        self.occasion.follow(self.host.match, solved=verdict is Verdict.SOLVED)
        return verdict

    def _celebrate(self) -> None:
        self.occasion.herald.look_again()
        board = self.display.layout.board
        if PLAYER not in self.display.shown.finished:  # A win has had its fanfare.
            self.effects.play(Cue.FANFARE)
            self.effects.particles.burst(board.center, CONFETTI)
        self.effects.callouts.call(_("Solved!"), (board.centerx, board.y + board.h / 4), size=72, seconds=2.4)

    def _why_failed(self) -> str:
        match = self.host.match
        return why_failed(
            self.puzzle.goal, self.verdict, self._coach.hoops_made(match), match.events, self.display.names
        )
