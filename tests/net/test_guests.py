"""Coming, going, watching and stewarding."""

from random import Random

import pytest

from game.net.notes import Parting, Tap

pytestmark = pytest.mark.usefixtures("nimble")
THREE = "person,person,person"


def test_the_game_begins_when_the_seats_are_taken_and_names_stay_text(open_table):
    table = open_table()
    (first,) = table.seat("<img onerror=")
    assert first.page.stage == "lobby"
    table.seat("<img onerror=")
    assert first.page.stage == "table"
    assert [player.name for player in first.page.players][:2] == ["<img onerror=", "<img onerror 2"]


def test_the_newest_connection_gets_the_seat_and_its_decision(open_table):
    table = open_table()
    ann, bo = table.seat("Ann", "Bo")
    table.play_until(lambda: "confirm" in ann.choices, [bo])
    twin = table.phone(secret=ann.secret)
    ann.settle()
    assert ann.parting is Parting.ELSEWHERE
    assert (twin.page.hand, twin.page.offers) == (ann.page.hand, ann.page.offers)


def test_a_swapped_phone_gets_the_seat_once_the_steward_agrees(open_table):
    table = open_table()
    ann, bo = table.seat("Ann", "Bo")
    bo.cut()
    ann.until(lambda: ann.page.players[1].absent)
    new = table.phone()
    for answer, seat in [("no", None), ("yes-Bo", 1)]:
        new.tap("i-am-Bo")
        assert not new.page.hand
        ann.settle()
        ann.tap(answer)
        new.settle()
        assert new.seat == seat
    assert [card.face for card in new.page.hand] == [card.face for card in bo.page.hand]
    bo.come_back()
    assert (bo.seat, bo.page.hand) == (None, ())


def test_the_steward_alone_has_powers_and_they_pass_on(open_table):
    table = open_table(seats=f"{THREE},person")
    ann, bo, cy, di = table.seat("Ann", "Bo", "Cy", "Di")
    for key in ("close", "out-Ann", "bot-Ann", "anew-Ann"):
        bo.send(Tap(bo.page.question, key))
    table.settle()
    assert (ann.seat, "close" in bo.choices) == (0, False)
    ann.tap("out-Di")
    ann.tap("anew-Cy")
    table.settle()
    assert (di.parting, cy.page.stage) == (Parting.TURNED_OUT, "door")
    ann.tap("leave")
    bo.settle()
    assert [bool(member.bot) for member in table.venue.party.members] == [True, False, False, True]
    bo.tap("close")
    cy.until(lambda: cy.parting)
    assert (cy.parting, table.gathering.closed) == (Parting.CLOSED, True)


def test_the_table_says_whom_it_waits_for_and_offers_a_bot(open_table):
    table = open_table("clover")
    ann, bo = table.seat("Ann", "Bo")
    ann.cut()
    table.play_until(lambda: bo.page.trouble, [bo])
    assert "No connection to Ann" in bo.page.trouble
    bo.tap("bot-Ann")
    table.play_until(lambda: table.won, [bo])


def test_a_double_tap_answers_once(open_table):
    table = open_table()
    ann, bo = table.seat("Ann", "Bo")
    table.play_until(lambda: "confirm" in ann.choices, [bo])
    tap, made = Tap(ann.page.question, "confirm"), len(table.match.made)
    for _ in range(3):
        ann.send(tap)
        ann.settle()
        table.tick()
    assert len(table.match.made) == made + 1


def test_two_who_tap_at_once_are_both_answered_and_start_one_game(open_table):
    table = open_table("clover")
    first, second = table.phone(), table.phone()
    first.join("Ann"), second.join("Ann")
    table.play_until(lambda: table.won, [first, second])
    for phone, key in [(first, "other-game"), (second, "rematch")]:
        phone.send(Tap(phone.page.question, key))
        phone.catch_up()
    table.settle()
    assert [(phone.page.game, phone.page.stage) for phone in table.phones] == [("croquet", "table")] * 2
    assert sum(player.wins for player in first.page.players) == 1


def test_two_who_shout_at_once_are_both_heard(open_table):
    table = open_table(seats=THREE, beat=60)
    phones = table.seat("Ann", "Bo", "Cy")

    def may_shout():
        table.settle()
        return [phone for phone in phones if "wait" in phone.choices]

    table.play_until(lambda: len(may_shout()) > 1, phones)
    shouters = may_shout()
    for phone in shouters:
        phone.send(Tap(phone.page.question, "wait"))
        phone.catch_up()
    table.settle()
    assert all("pass" in phone.choices and phone.page.wanted for phone in shouters)


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_a_watcher_holds_nothing_and_no_secret_crosses(open_table, home, game):
    seed = 2**127 + 12345
    table = open_table(game, seed=seed)
    phones, watcher = table.seat("Ann", "Bo"), table.phone()
    assert not any(player.open_cards for player in watcher.page.players)
    table.play_until(lambda: len(table.match.made) > 12, phones)
    assert watcher.page.stage == "table"
    assert not (watcher.page.hand or watcher.choices or watcher.page.wanted)
    heard = b"".join(reply for phone in table.phones for reply in phone.replies)
    for secret in (str(seed), '"seed"', '"moves"', str(home), ".tmx", "assets/"):
        assert secret.encode() not in heard
    assert phones[0].secret.encode() not in b"".join(phones[1].replies + watcher.replies)


def steps_alike(open_table, game, seed):
    """Compares the bytes of seat 0 and of a watcher, until the rules show seat 0 a difference."""
    tables, random = [open_table(game, THREE, seed) for _ in range(2)], Random(seed)
    for table in tables:
        for name in ("Ann", "Bo", "Cy"):
            table.phone().join(name)
        table.tick()
        table.phone()
    hands = tables[1].match.state.table.hands
    hands[1][0], hands[2][0] = hands[2][0], hands[1][0]
    hands[1].reverse()
    for _ in range(40):
        for table in tables:
            table.tick()
            table.settle()
        if tables[0].match.seen_by(0) != tables[1].match.seen_by(0):
            break
        for index in (0, 3):
            assert tables[0].phones[index].replies[1:] == tables[1].phones[index].replies[1:]
        for pair in list(zip(*(table.phones for table in tables), strict=True))[:3]:
            key = pair[0].random_key(random)
            if key in [*pair[1].choices, *(card.key for card in pair[1].page.hand if card.lit)]:
                for phone in pair:
                    phone.tap(key)
    return len(tables[0].phones[0].replies)


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_a_phone_gets_the_same_bytes_whatever_the_rivals_hold(open_table, game):
    assert sum(steps_alike(open_table, game, seed) for seed in range(3)) > 30


def test_the_comparison_finds_a_planted_leak(open_table, monkeypatch):
    def leak(gathering, *_rest):
        return str(gathering.venue.host and gathering.venue.host.match.state.table.hands[1])

    monkeypatch.setattr("game.net.page.phone.see_to_trouble", leak)
    with pytest.raises(AssertionError, match="Show"):
        steps_alike(open_table, "croquet", 1)
