import json


def test_a_record_with_empty_names_is_hosted_with_a_name_for_each_seat(open_table, home):
    record = {"format": 1, "game": "clover", "seed": 1, "players": ["", " ", ""], "bots": [None, "easy", "normal"]}
    (path := home / "nameless.json").write_text(json.dumps(record))
    table = open_table(path)
    (anna,) = table.seat("Anna")
    names = [player.name for player in anna.page.players]
    assert names[0] == "Anna" and len({name.strip() for name in names} - {""}) == 3
    assert tuple(table.match.header.levels) == (None, "easy", "normal")
