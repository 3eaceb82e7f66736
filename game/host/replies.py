"""The one way in for a seat's commands. Each is checked against the ask and the legal moves before it counts."""

from collections.abc import Sequence
from enum import Enum

from game.host.connections import Connection
from game.host.director import Director
from game.match.match import IllegalMoveError, check_move
from game.rules.protocol import PASS, Move, Seat
from game.wire.commands import AskHint, Claim, Decide, LetPass, Press, Queue, Ready, Reply, Wait
from game.wire.messages import Hint, RefusalReason


class RefusedError(Exception):
    def __init__(self, reason: RefusalReason, objection: Enum | None = None) -> None:
        self.reason, self.objection = reason, objection


def require(condition: object, reason: RefusalReason) -> None:
    if not condition:
        raise RefusedError(reason)


def take_reply(director: Director, connection: Connection, reply: Reply | Queue) -> None:
    seat = reply.seat
    require(seat in connection.seats and seat in director.people, RefusalReason.NOT_YOUR_SEAT)
    require(isinstance(reply, Queue) or reply.ask == director.asking.id, RefusalReason.STALE)
    require(not director.ended, RefusalReason.NOT_ASKED)
    match reply:
        case Decide(moves=moves):
            _decide(director, seat, moves)
        case Claim(move=move):
            _claim(director, seat, move)
        case LetPass(rest_of_turn=rest_of_turn):
            _let_pass(director, seat, rest_of_turn)
        case Wait():
            require(seat not in director.asking.shouted, RefusalReason.SHOUTED_ALREADY)
            require(may_shout(director, seat), RefusalReason.NOT_ASKED)
            director.hold(seat)
        case Ready():
            if not (director.starter and seat in director.starter.unready):
                raise RefusedError(RefusalReason.NOT_ASKED)
            director.starter.ready(seat)
        case Press(milliseconds=milliseconds):
            if not (director.starter and director.starter.awaits(seat)):
                raise RefusedError(RefusalReason.NOT_ASKED)
            director.starter.press(seat, milliseconds, connection.lag)
        case AskHint():
            connection.outbox.append(_hint(director, seat))
        case Queue():
            _queue(director, reply)


def claims_of(director: Director, seat: Seat) -> Sequence[Move]:
    asking = director.asking
    return () if director.ended or seat in asking.claims or seat in asking.plans else director.match.state.claims(seat)


def may_shout(director: Director, seat: Seat) -> bool:
    asking = director.asking
    busy = seat in asking.deciders or seat in asking.shouted or seat in asking.situation.finished
    return not (busy or director.starter or director.ended)


def _decide(director: Director, seat: Seat, moves: Sequence[Move]) -> None:
    require(seat not in director.asking.plans, RefusalReason.DOUBLED)
    decision = director.decision_of(seat) if seat in director.asking.deciders else None
    if decision is None:
        raise RefusedError(RefusalReason.NOT_ASKED)
    require(moves and all(move.continues for move in moves[1:]), RefusalReason.ILLEGAL)
    state = decision.copy()
    for move in moves:
        try:
            check_move(state, seat, move)
        except IllegalMoveError as error:
            raise RefusedError(RefusalReason.ILLEGAL, error.objection) from None
        state.apply(move)
    require(director.terms.guide.allows(director.match, seat, moves), RefusalReason.OFF_SCRIPT)
    director.asking.plan(seat, list(moves))


def _claim(director: Director, seat: Seat, move: Move) -> None:
    asking, match = director.asking, director.match
    require(seat not in asking.claims and seat not in asking.plans, RefusalReason.DOUBLED)
    if move not in match.state.claims(seat):
        raise RefusedError(RefusalReason.ILLEGAL, match.state.objection(seat, move))
    require(director.terms.guide.allows(match, seat, [move]), RefusalReason.OFF_SCRIPT)
    asking.claims[seat] = move
    asking.answer(seat)


def _let_pass(director: Director, seat: Seat, rest_of_turn: bool) -> None:
    asking = director.asking
    require(seat not in asking.answered, RefusalReason.DOUBLED)
    require(seat in asking.holds or (asking.situation.asking and seat not in asking.deciders), RefusalReason.NOT_ASKED)
    require(director.terms.guide.allows(director.match, seat, [PASS]), RefusalReason.OFF_SCRIPT)
    asking.answer(seat)
    if rest_of_turn:
        director.passing[seat] = director.match.state.turns


def _hint(director: Director, seat: Seat) -> Hint:
    deciding = seat in director.asking.deciders
    require(deciding or claims_of(director, seat), RefusalReason.NOT_ASKED)
    moves, reason = director.terms.guide.advise(director.match, seat, director.decision_of(seat) if deciding else None)
    return Hint(seat, tuple(moves), reason and reason.name)


def _queue(director: Director, order: Queue) -> None:
    umpire, seat, card = director.umpire, order.seat, order.card
    require(umpire.can_queue(card) and card in umpire.hand(director.match.state, seat), RefusalReason.ILLEGAL)
    require(director.queues.of(seat).get(card) != order.mark, RefusalReason.DOUBLED)
    director.queues.mark(seat, card, order.mark)
