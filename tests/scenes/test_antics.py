"""Every red and blue card has its moment on the lawn, and a chain can be read there."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.rules.croquet.balls import Ball
from game.rules.croquet.cards import CARDS, GREEN
from game.rules.croquet.events import Cancelled, TookEffect
from game.scenes.croquet import chain_clips
from game.scenes.croquet.antics.act import Act
from game.scenes.croquet.antics.knocks import KNOCKS
from game.scenes.croquet.antics.repertoire import ANTICS
from game.scenes.croquet.chain import ChainRow
from game.scenes.croquet.layout import played_area, played_poses
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.wire.croquet.shown import Lying
from tests.scenes.antic_plays import PLAYS, make, point_at, sit_down
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.pad import Pad

RED_AND_BLUE = [card for card in CARDS if card not in GREEN]


def play(rig, card, but_for=0):
    balls, lines = PLAYS[card]
    sit_down(rig, balls, lines)
    for line in lines[: len(lines) - but_for]:
        make(rig, line)


def drawn(rig, draw):
    """Only what `draw` puts on the lawn."""
    sheet = pygame.Surface(rig.stage.size, pygame.SRCALPHA)
    canvas = Canvas(sheet, rig.stage.scale)
    draw(canvas)
    return sheet.subsurface(canvas.pixels(rig.display.layout.board))


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def row(rig):
    return ChainRow(rig.display, rig.table.painter.board, rig.display.shown.chain)


def until_it_resolves(rig):
    rig.until(lambda: isinstance(rig.display.timeline.event, TookEffect | Cancelled), 10)


def test_every_card_has_a_moment_of_its_own_with_a_sound(rig, monkeypatch):
    monkeypatch.setattr(ChainRow, "draw", lambda *_args, **_options: None)
    monkeypatch.setattr(Act, "draw_balls", lambda *_args: None)
    heard, pictures = [], set()
    monkeypatch.setattr(rig.stage.speaker, "play", lambda cue, *_args, **_options: heard.append(cue))
    for card in RED_AND_BLUE:
        play(rig, card)
        until_it_resolves(rig)
        heard.clear()
        rig.wait(0.2)
        early = drawn(rig, rig.display.timeline.draw)
        rig.wait(0.2)
        later = drawn(rig, rig.display.timeline.draw)
        assert pygame.mask.from_surface(later).count() > 500, card
        assert pixels(early) != pixels(later), card
        assert heard or ANTICS[card].sounds[0][0] == 0, f"{card} is silent"
        pictures.add(pixels(later))
    assert len(pictures) == len(RED_AND_BLUE) == len(ANTICS) + len(KNOCKS)
    assert chain_clips.ANTIC_SECONDS < 1


@pytest.mark.parametrize("card", ["slope-se", "dog", "club"])
def test_with_reduced_motion_a_moment_is_a_still_picture(rig, card):
    rig.app.change(reduced_motion=True)
    play(rig, card)
    until_it_resolves(rig)
    first = drawn(rig, rig.display.timeline.draw)
    rig.wait(0.2)
    assert pygame.mask.from_surface(first).count() > 500
    assert pixels(drawn(rig, rig.display.timeline.draw)) == pixels(first)


def test_a_chain_tells_what_is_struck_out_and_what_will_happen(rig):
    play(rig, "club-too", but_for=3)
    first, second = rig.display.names[:2]
    told = []
    for length, line in enumerate(PLAYS["club-too"][1][1:], 1):
        make(rig, line)
        rig.until(lambda length=length: len(rig.display.shown.chain) == length)
        told.append((row(rig).outcome, [row(rig).is_struck(index) for index in range(length)]))
    assert told == [
        (f"{first}’s ball does not move", [False]),
        (f"{second}’s card is cancelled", [True, False]),
        (f"{first}’s ball does not move", [False, True, False]),
    ]
    rig.until(lambda: not rig.display.shown.chain, 5)


def test_a_chain_covers_no_ball(rig):
    play(rig, "dog", but_for=1)
    rig.wait(0.5)
    display, board, chance = rig.display, rig.table.painter.board, Random(1)
    for length in [*range(1, 8)] * 12:
        balls = tuple(Ball((chance.randrange(17), chance.randrange(23))) for _ in range(3))
        display.timeline.shown[display.viewer] = replace(display.shown, balls=balls)
        hung = ChainRow(display, board, [Lying(1, "dog"), *[Lying(0, "club")] * (length - 1)])
        cards = [pose.rect for pose in hung.poses]
        assert all(display.layout.board.contains(card) for card in cards)
        assert all(box_at(board.at(ball.at), board.camera.unit).collidelist(cards) < 0 for ball in balls)


@pytest.mark.parametrize("count", [1, 3, 5, 12])
def test_played_cards_lie_upright_and_apart(rig, count):
    play(rig, "dog", but_for=1)
    poses = played_poses(rig.display.layout, [Lying(0, "tap")] * count)
    rects = [pose.rect for pose in poses]
    assert [(len(rect.collidelistall(rects)), pose.angle) for rect, pose in zip(rects, poses, strict=True)] == [
        (1, 0)
    ] * count
    assert all(played_area(rig.display.layout).contains(rect) for rect in rects)


def labels(rig, monkeypatch):
    """What is written on the lawn in one frame."""
    written = []
    monkeypatch.setattr(
        rig.table.painter.board, "draw_label", lambda _canvas, words, *_args, **_options: written.append(words)
    )
    rig.table.painter.draw(Canvas(pygame.Surface((8, 8)), rig.stage.scale), rig.desk.mode)
    return written


@pytest.mark.parametrize(
    ("card", "gadget", "foretold"),
    [
        ("hole", Mouse, "{0}’s ball stops in a hole"),
        ("extra-turn", Keyboard, "{1} gets an extra turn"),
        ("club", Pad, "Cancels {1}’s card"),
    ],
)
def test_a_card_that_is_pointed_at_foretells_its_effect(rig, monkeypatch, card, gadget, foretold):
    point_at(rig, gadget(rig), card)
    assert foretold.format(*rig.display.names) in labels(rig, monkeypatch)


def test_a_card_whose_moment_has_not_come_says_what_it_will_do(rig, mouse, monkeypatch):
    sit_down(rig, PLAYS["hole"][0], ["1 play hole"])
    rig.until(lambda: rig.desk.decides(0))
    rig.wait(0.4)
    mouse.move(rig.widget("card-2").rect.center)
    rig.frame()
    assert labels(rig, monkeypatch) == ["When it can be played: Stop a shot on its way"]


def test_a_red_card_hangs_over_the_lawn_for_the_whole_of_its_beat(rig, mouse, position):
    rig.sit_down(position("croquet", [None, None], ["tap firm", "no-go tap"], ["1 shoot tap N", "2 play no-go"]))
    rig.until(lambda: rig.status.beat and rig.display.at_rest)
    spot = row(rig).poses[0].centre
    assert rig.display.layout.board.collidepoint(spot)
    rig.wait(2)
    assert rig.table.painter.card_at(spot) == "no-go"
    mouse.press("go-on")
    until_it_resolves(rig)
    assert rig.table.painter.card_at(spot) is None
