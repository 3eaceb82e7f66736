import shutil
from pathlib import Path

import pytest

from game.storage.invitations import Invitations

AT_HOME, RENTED = "http://192.168.1.20:8642/k7mq2xw9d", "https://games.example.org/friday/p3xk8vn2c"


@pytest.fixture
def invitations(home, scribe):
    shutil.copytree(Path(__file__).with_name("visits"), home, dirs_exist_ok=True)
    return Invitations(scribe)


def test_stored_invitations_open_with_the_latest_first_and_each_secret_is_for_its_own_table(invitations):
    assert [(each.url, each.name) for each in invitations.recent()] == [(RENTED, "Bo"), (AT_HOME, "Åse")]
    assert invitations.secret_for(AT_HOME) == "an-example-of-a-seats-secret"
    assert invitations.secret_for(AT_HOME.replace(".20:", ".21:")) == ""


def test_a_damaged_invitation_is_set_aside_and_the_others_open(invitations, home, scribe):
    damaged = next(path for path in home.glob("invitations/*") if RENTED in path.read_text("utf-8"))
    damaged.write_text("{")
    assert [each.url for each in invitations.recent()] == [AT_HOME]
    assert f"{damaged.name} was damaged" in scribe.notices[0]
