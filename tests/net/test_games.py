import pytest

from game.match.replay import replay

GAMES = ["croquet", "clover"]


@pytest.mark.parametrize("game", GAMES)
def test_phones_play_a_whole_game(open_table, nimble, game):
    table = open_table(game)
    phones = table.seat("Ann", "Bo")
    table.play_until(lambda: table.won, phones)
    winner = table.match.header.players[table.match.state.finished[0]]
    assert [phone.page.prompt for phone in phones] == [f"{winner} wins!"] * 2
    assert replay(table.match.record).state.finished == table.match.state.finished
