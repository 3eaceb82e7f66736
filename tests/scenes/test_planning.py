"""Prospects, the log, the used cards, notes and the small map."""

from functools import partial
from itertools import product

import pygame
import pytest

from game.rules.croquet.cards import Step
from game.rules.croquet.compass import COMPASS, Direction
from game.rules.croquet.events import Rolled
from game.rules.croquet.moves import Shoot
from game.scenes.dialogs.used_cards import UsedCards
from game.scenes.table.log_view import LogSheet
from game.ui.canvas import Canvas
from game.ui.gestures import Verb
from game.ui.palette import SUN
from game.ui.window import GameWindow
from game.wire.croquet.prospects import end_of, prospects_of
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import dealt

ALONE = [None, "normal"]
BY_THE_HOOP = [{"at": [8, 20]}, {"at": [2, 20]}]


def draw(rig):
    GameWindow.draw(rig.app.window)


def at_a_decision(rig):
    rig.until(lambda: rig.display.at_rest and rig.desk.mode.wants_an_answer)
    rig.wait(0.5)
    rig.finish_preparing()
    draw(rig)
    rig.wait(0.5)


@pytest.fixture
def shooting(rig, position):
    rig.sit_down(position("croquet", ALONE, ["tap nice-shot diversion", "tap"], balls=BY_THE_HOOP))
    at_a_decision(rig)
    return rig.table.painter.board


def go_to(rig, gadget, is_it):
    """Points at the first note that fits, with the mouse or with the ring."""
    if isinstance(gadget, Mouse):
        gadget.move(next(filter(is_it, rig.display.notes)).rect.center)
        rig.wait(0.6)
    else:
        gadget.do(Verb.READ)
        gadget.do(Verb.READ)
        gadget.focus(next(key for key, note in rig.top.notes.items() if is_it(note)))


def play_some_turns(rig, mouse, game):
    rig.sit_down(dealt(game, [None, "normal", "easy"], 3))
    People(rig, mouse).play_until(lambda: rig.match.state.turns > 6)
    at_a_decision(rig)


def test_pointing_at_a_card_marks_the_shot_that_scores(rig, device, shooting):
    def is_marked():
        x, y = shooting.at(scoring.end)
        draw(rig)
        return (
            rig.screen.get_at([round(at * rig.stage.scale) for at in (x + shooting.camera.unit * 0.44, y)])[:3] == SUN
        )

    prospects = prospects_of("nice-shot", COMPASS, partial(shooting.foresee, 0))
    (scoring,) = (prospect for prospect in prospects if prospect.scores)
    assert (len(prospects), scoring.direction, is_marked()) == (8, Direction.N, False)
    gadget, key = device(rig), f"card-{[slot.card for slot in rig.display.hand.slots].index('nice-shot')}"
    if isinstance(gadget, Mouse):
        gadget.move(rig.widget(key).rect.center)
    else:
        gadget.do(Verb.NEXT)
        gadget.focus(key)
    rig.frame()
    assert is_marked()
    People(rig, gadget).make(0, [Shoot("nice-shot", Direction.N)])
    rig.until(lambda: scoring.leg in [event for event in rig.match.events if isinstance(event, Rolled)])


def test_a_diversion_s_prospects_are_those_of_all_its_routes(shooting):
    foresee = partial(shooting.foresee, 0)
    legs = [foresee(route) for route in product(map(Step, COMPASS), repeat=5)]
    prospects = prospects_of("diversion", COMPASS, foresee)
    assert {prospect.end for prospect in prospects} == set(map(end_of, legs))
    assert {prospect.end for prospect in prospects if prospect.scores} == {
        end_of(leg) for leg in legs if leg.hoops or leg.made_peg
    }


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_the_log_scrolls_and_the_used_cards_are_looked_through(rig, mouse, keys, game):
    play_some_turns(rig, mouse, game)
    log = rig.table.handling.log
    lines = list(log.lines())
    mouse.move(rig.display.layout.log.center)
    for way, top in ((-1, 3), (-1, 6), (1, 3), (1, 0)):
        rig.post(pygame.MOUSEWHEEL, y=way)
        rig.wait(0.2)
        assert next(log.lines()) == lines[top]
    go_to(rig, keys, lambda note: note.rect == rig.display.layout.log)
    keys.confirm()
    assert isinstance(rig.top, LogSheet)
    for _page in range(len(lines) // 10 + 1):
        keys.do(Verb.NEXT)
    assert list(rig.top.log.lines()) == lines[-1:]
    keys.back()
    keys.back()
    go_to(rig, mouse, lambda note: note.opens and note.words)
    mouse.confirm()
    table = rig.match.state.table
    assert sorted(rig.top.copies.elements()) == sorted(table.discards if game == "croquet" else table.covered) != []


def test_every_device_opens_the_used_cards(rig, device, shooting):
    gadget = device(rig)
    go_to(rig, gadget, lambda note: note.opens and note.words)
    gadget.confirm()
    assert isinstance(rig.top, UsedCards)


def test_an_icon_explains_itself(rig, device, shooting):
    gadget = device(rig)
    go_to(rig, gadget, lambda note: note.words == "Cards in hand: 1")
    note = (rig.table.handling.reading if isinstance(gadget, Mouse) else rig.top).note
    assert (note.words, rig.display.layout.seats[1].contains(note.rect)) == ("Cards in hand: 1", True)


@pytest.mark.parametrize("open_hands", [True, False])
def test_looking_around_reaches_a_friend_s_cards_only_if_they_are_open(rig, keys, position, open_hands):
    rig.sit_down(position("croquet", [None, None], ["tap", "loop firm"], open_hands=open_hands))
    at_a_decision(rig)
    go_to(rig, keys, lambda note: note.card == "loop" or not open_hands)
    assert {note.card for note in rig.top.notes.values()} == ({None, "loop", "firm"} if open_hands else {None})
    assert rig.top.note.card == ("loop" if open_hands else None)


def test_the_small_map_keeps_off_the_balls(rig, mouse, keys, shooting):
    assert rig.table.painter.small_map.rect is None
    rig.sit_down(dealt("croquet", [None, "normal", "easy"], 2, "manor-park"))
    People(rig, mouse).play_until(lambda: rig.match.state.turns > 3)
    at_a_decision(rig)
    painter, places = rig.table.painter, set()
    for arrow, presses in (("left", 6), ("down", 6), ("up", 14), ("right", 12), ("down", 14)):
        for _press in range(presses):
            keys.tap(arrow, pygame.KMOD_SHIFT)
            rig.wait(0.1)
            painter.small_map.draw(Canvas(pygame.Surface((1, 1)), rig.stage.scale), rig.desk.mode)
            rect = painter.small_map.rect
            places.add(rect.topleft)
            assert not any(
                rect.inflate(40, 40).collidepoint(painter.board.at(painter.board.spot_of(seat))) for seat in range(3)
            )
    assert len(places) > 1


def test_a_large_garden_opens_at_the_ball_with_no_journey_there(open_window):
    rig = open_window()
    rig.sit_down(dealt("croquet", ALONE, 1, "manor-park"))
    rig.frame()
    rig.finish_preparing()
    board = rig.table.painter.board
    first = board.camera.origin
    rig.wait(0.5)
    assert board.camera.rect.collidepoint(board.at(board.spot_of(0)))
    assert board.camera.origin == first
