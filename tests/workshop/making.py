"""Drafts for tests: a small playable one, and any that edits by chance lead to."""

from game.gardens.slips import THEME_NAMES
from game.rules.croquet.compass import Direction
from game.workshop import painting, placing
from game.workshop.draft import Draft
from game.workshop.placing import Kind
from game.workshop.sizing import resize
from game.workshop.tiles import Tile

SIDES = (Direction.N, Direction.E, Direction.S, Direction.W)
TEXTS = ["", "Blåbær & <co>", '"it\'s" {x} %s', "a\nb\t\x1b[2J", "../..", "e\u200b\u0301 \0 \uffff\udc80", "é " * 700]


def small():
    draft = placing.place_hoop(Draft.blank((11, 13)), (5, 6))
    draft = placing.place_peg(placing.place_peg(draft, Kind.START, (5, 10)), Kind.GOAL, (5, 2))
    return placing.place_tree(draft, (1, 4), (3, 4)).worded(title="Small")


def edited(draft, chance):
    one, other = ((chance.randint(-1, draft.size[0]), chance.randint(-1, draft.size[1])) for _ in range(2))
    tile = chance.choice(list(Tile))
    edits = [
        lambda: painting.paint(draft, painting.line(one, other), tile),
        lambda: painting.paint(draft, painting.rectangle(one, other), tile),
        lambda: fill(draft, one, tile),
        lambda: painting.erase(draft, painting.rectangle(one, other)),
        lambda: placing.place_hoop(draft, one, chance.choice(SIDES)),
        lambda: placing.place_peg(draft, chance.choice([Kind.START, Kind.GOAL]), one),
        lambda: placing.place_tree(draft, one, other),
        lambda: resize(draft, chance.choice(SIDES), chance.randint(-4, 6)),
        lambda: draft.worded(**{chance.choice(["title", "author", "description"]): chance.choice(TEXTS)}),
        lambda: draft.worded(theme=chance.choice([*THEME_NAMES, "lunar"])),
    ]
    if pieces := placing.pieces(draft):
        piece = chance.choice(pieces)
        edits += [
            lambda: placing.move(draft, piece, (chance.randint(-3, 3), chance.randint(-3, 3))),
            lambda: placing.turn(draft, piece),
            lambda: placing.number(draft, piece, chance.randint(0, 4)),
            lambda: placing.remove(draft, piece),
        ]
    return chance.choice(edits)()


def fill(draft, field, tile):
    return painting.paint(draft, painting.region(draft, field), tile)
