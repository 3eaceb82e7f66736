from random import Random

import pytest

from game.match.match import IllegalMoveError
from game.match.replay import replay
from game.rules.protocol import PASS
from game.wire.commands import AskHint, CaughtUp, Claim, Decide, LetPass, PlayOn, Press, Queue, Undo, Wait
from game.wire.messages import Refusal, RefusalReason
from tests.host.tables import GAMES, Sitting, dealt


def replies(seat, ask, move):
    return [Decide(seat, ask, (move,)), Claim(seat, ask, move), *(kind(seat, ask) for kind in (LetPass, Wait, AskHint))]


def bad_commands(ask, move):
    """Each with the reasons that may be given for refusing it."""
    seat, wrong = ask.seat, {RefusalReason.ILLEGAL, RefusalReason.NOT_ASKED, RefusalReason.DOUBLED}
    for other in ((seat + 1) % 3, -1, 9):
        for command in (*replies(other, ask.id, move), Press(other, ask.id, 200), Queue(other, "x", "play")):
            yield command, {RefusalReason.NOT_YOUR_SEAT}
    for command in (*replies(seat, ask.id - 1, move), Undo(7), PlayOn(7), CaughtUp(7, 0), CaughtUp(0, 10**6)):
        yield command, {RefusalReason.STALE}
    for command in (Decide(seat, ask.id, ()), Press(seat, ask.id, 200), Queue(seat, "x", "play"), PlayOn(0)):
        yield command, wrong
    if move not in ask.moves:
        yield Decide(seat, ask.id, (move,)), wrong
    if move not in ask.claims:
        yield Claim(seat, ask.id, move), wrong


@pytest.mark.parametrize("game", GAMES)
def test_bad_commands_are_refused_and_leave_the_game_as_it_would_have_been(game, long):
    for seed in range(1, 4 if long else 2):
        pester(game, seed)


def pester(game, seed):
    pestered, calm = Sitting(dealt(game, seed)), Sitting(dealt(game, seed))
    random, same, noise = Random(1), Random(1), Random(2)
    known = [PASS]
    for _ in range(500):
        if calm.clients[0].status.ended:
            break
        ask = pestered.ask(noise.randrange(3))
        known += [*ask.moves[:2], *ask.claims[:2]]
        for command, reasons in noise.sample(list(bad_commands(ask, noise.choice(known))), 8):
            pestered.links[ask.seat].send(command)
            (answer,) = pestered.links[ask.seat].poll()
            assert isinstance(answer, Refusal)
            assert answer.reason in reasons
        pestered.play_at_random(random)
        calm.play_at_random(same)
        assert [each.status for each in pestered.clients] == [each.status for each in calm.clients]
    record = pestered.host.match.record
    assert calm.clients[0].status.ended or len(record.moves) > 100
    assert record == calm.host.match.record
    assert replay(record).record.moves[: len(record.moves)] == record.moves


@pytest.mark.parametrize("game", GAMES)
def test_every_answer_that_is_sent_twice_is_refused_the_second_time(game):
    sitting, random, kinds = Sitting(dealt(game, 2)), Random(2), set()
    for _ in range(400):
        sitting.tick()
        ask = sitting.ask(seat := random.randrange(3))
        commands = [LetPass(seat, ask.id), Wait(seat, ask.id), *(Claim(seat, ask.id, move) for move in ask.claims)]
        command = Decide(seat, ask.id, (random.choice(ask.moves),)) if ask.moves else random.choice(commands)
        sitting.links[seat].send(command)
        sitting.poll()
        sitting.links[seat].send(command)
        assert [type(message) for message in sitting.links[seat].poll()] == [Refusal]
        kinds.add(type(command))
    assert kinds >= {Decide, LetPass, Wait}
    record = sitting.host.match.record
    assert replay(record).record.moves == record.moves


@pytest.mark.parametrize("game", GAMES)
def test_a_match_refuses_a_move_out_of_turn(game):
    match = dealt(game, 1)
    match.skip_idle_rounds()
    with pytest.raises(IllegalMoveError):
        match.make((match.state.actor + 1) % 3, match.state.moves()[0])
    assert not match.made
