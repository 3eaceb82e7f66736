"""What keeps a draft from being played, by the checks that a map must pass, in the workshop's words."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.gardens import findings
from game.gardens.faults import MOST_FAULTS, Fault
from game.gardens.plan import HOOP
from game.gardens.reach import ReachSearch
from game.gardens.slips import is_theme
from game.i18n import N_, _
from game.rules.croquet.compass import Field
from game.workshop.draft import Draft
from game.workshop.placing import Kind, Piece, fields_of, pieces

_NAMES = {
    Kind.HOOP: N_("hoop {number}"),
    Kind.START: N_("the start peg"),
    Kind.GOAL: N_("the goal peg"),
    Kind.TREE: N_("a tree"),
}


@dataclass(frozen=True)
class DraftVerdict:
    faults: tuple[Fault, ...]
    warnings: tuple[Fault, ...]
    final: bool = True
    """Until then, a target may still turn out to be beyond reach."""

    @property
    def playable(self) -> bool:
        return self.final and not self.faults


@dataclass(frozen=True, eq=False)
class _Placed:
    kind: str
    fields: tuple[Field, ...]
    name: str


def verdict(draft: Draft) -> DraftVerdict:
    return deque(judging(draft), maxlen=1)[0]


def judging(draft: Draft) -> Iterator[DraftVerdict]:
    """The verdict so far, in steps that fit in a frame. The first comes at once, and the last is final."""
    standing = [_standing(draft, piece) for piece in pieces(draft)]
    faults = (*_lie_faults(draft, standing), *_missing(draft), *_overlap_faults(draft, standing))
    so_far = DraftVerdict(faults[:MOST_FAULTS], tuple(_warnings(draft)), final=bool(faults))
    yield so_far
    if not faults and (garden := draft.garden()):
        search = ReachSearch(garden)
        for _step in search.steps():
            if not findings.out_of_reach(standing, search.reached):
                break
            yield so_far
        message = _("No ball can reach {piece}. Join it to the lawn: a ball flies over four fields at most.")
        beyond = findings.out_of_reach(standing, search.reached)
        yield replace(so_far, faults=tuple(_fault(message, each.fields, each) for each in beyond), final=True)


def _standing(draft: Draft, piece: Piece) -> _Placed:
    return _Placed(piece.kind.value, fields_of(draft, piece), _(_NAMES[piece.kind]).format(number=piece.index + 1))


def _lie_faults(draft: Draft, standing: Sequence[_Placed]) -> Iterator[Fault]:
    sketch = draft.sketch()
    if not findings.has_lawn(sketch):
        yield Fault(_("The garden has no lawn. Paint some."))
        return
    for piece in standing:
        if stray := findings.off_the_lawn(piece.fields, sketch):
            if piece.kind == HOOP and stray[0] != piece.fields[0]:
                message = _("A post of {piece} is off the lawn. Move or turn the hoop.")
            else:
                message = _("{piece} is off the lawn. Move it, or paint lawn under it.")
            yield _fault(message, findings.marks(stray, draft.size), piece)


def _missing(draft: Draft) -> Iterator[Fault]:
    if not draft.hoops:
        yield Fault(_("The garden needs a hoop."))
    if not draft.start:
        yield Fault(_("The garden needs a start peg."))
    if not draft.goal:
        yield Fault(_("The garden needs a goal peg."))


def _overlap_faults(draft: Draft, standing: Sequence[_Placed]) -> Iterator[Fault]:
    message = _("{piece} and {other} are in each other’s way. Move one of them.")
    for (piece, other), fields in findings.overlaps(standing).items():
        yield _fault(message, findings.marks(fields, draft.size), other, other=piece.name)


def _warnings(draft: Draft) -> Iterator[Fault]:
    sketch = draft.sketch()
    if not is_theme(draft.theme):
        yield Fault(_("The garden’s theme is unknown, so it has the summer look. Choose another."))
    message = _("Hoop {number} leads straight off the lawn. Move or turn it.")
    for number, hoop in enumerate(draft.hoops, 1):
        if findings.is_blind(hoop, sketch) and not findings.off_the_lawn(hoop.fields, sketch):
            yield Fault(message.format(number=number), hoop.fields)


def _fault(message: str, fields: tuple[Field, ...], piece: _Placed, other: str = "") -> Fault:
    sentence = message.format(piece=piece.name, other=other)
    return Fault(sentence[0].upper() + sentence[1:], fields)
