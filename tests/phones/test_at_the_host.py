"""Phones play at a table with no window."""

from random import Random

import pytest

from game.match.record import load_record
from game.match.replay import replay
from tests.phones.phones import SIDEWAYS, UPRIGHT, WIDE, nearly_over, play_to_the_end
from tests.positions import clover, croquet

TWO = "--seats", "person,person,easy"
ALONE = "--seats", "person,easy,easy"
DUEL = "--seats", "person,easy"
PLAIN_PILES = ["orange", "purple", "yellow", "green"]
MARKUP = "<img onerror=>"


def seat_two(table, new_phone):
    return new_phone().join(table.url, "Ann"), new_phone("da").join(table.url, "Bo")


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_two_phones_finish_a_game_begin_the_next_and_get_the_record(host, new_phone, game):
    table = host(nearly_over(game), *TWO)
    ann, bo = seat_two(table, new_phone)
    play_to_the_end([ann, bo], Random(1))
    winner = table.next_line()["name"]
    assert (ann.text("#prompt"), bo.text("#prompt")) == (f"{winner} wins!", f"{winner} vinder!")
    assert ann.spills == bo.spills == []
    bo.page.tap("#tools .bars")
    bo.page.get_by_text("Godt spillet!").tap()
    assert ann.text("#said b") == "Well played!"
    bo.tap("rematch")
    ann.see("[data-stage=table] #hand button")
    badged = ann.page.locator("#players .player:has(.wins)")
    assert badged.locator(".name").text_content().startswith(winner)
    assert badged.locator(".wins").text_content() == "Wins1"
    ann.page.tap("#tools .bars")
    with ann.page.expect_download() as download:
        ann.page.get_by_text("Save the record").tap()
    match = replay(load_record(download.value.path()))
    assert match.header.players[match.state.finished[0]] == winner


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_taps_at_random_get_through_a_whole_game(host, new_phone, long, game):
    if not long:
        pytest.skip("a whole game of random taps takes minutes, so it needs --long")
    garden = ["--garden", "first-steps"] * (game == "croquet")
    table = host(game, "--seats", "person,normal,normal", "--seed", "3", *garden)
    play_to_the_end([new_phone().join(table.url)], Random(3), eager=False, seconds=900)
    assert table.next_line()["game"] == game


def test_a_seat_and_its_decision_outlast_a_reload_a_cut_line_and_a_sleep(host, new_phone):
    table, phone = host(nearly_over("croquet"), *ALONE), new_phone()
    lines, dead = [], set()

    def relay(line):
        server = line.connect_to_server()
        server.on_message(lambda message: line in dead or line.send(message))
        lines.append(line)

    def has_its_decision(connections):
        while len(lines) < connections:
            phone.page.wait_for_timeout(20)
        phone.offered("card-tap-0")
        assert (phone.text("#prompt"), sorted(phone.hand)) == (prompt, ["firm", "nice-shot", "tap"])

    prompt = "Your shot, Ann. Choose a green card."
    phone.page.route_web_socket("**/socket", relay)
    phone.join(table.url, "Ann").see("#hand .lit")
    has_its_decision(1)
    picture, title = (phone.page.locator(f"#hand {part}").first.bounding_box() for part in ("img", ".title"))
    assert title["x"] >= picture["x"] + picture["width"], "on so narrow a phone, a title lies beside its card"
    phone.page.reload()
    has_its_decision(2)
    lines[-1].close()
    has_its_decision(3)
    dead.add(lines[-1])
    phone.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000 }")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    has_its_decision(4)
    phone.tap("card-tap-0", "aim-N", "confirm")
    assert table.next_line()["name"] == "Ann"


def test_a_double_tap_does_not_answer_the_next_prompt(host, new_phone):
    """Placing is confirmed where a shot is, and with no green card the shot is asked for at once."""
    table = host(croquet([None, (3, 3)], [["club"], ["tap"]]).record, *DUEL)
    phone = new_phone().join(table.url)
    phone.offered("confirm")
    phone.page.evaluate("""async () => {
      const confirm = () => document.querySelector('[data-choice=confirm]');
      confirm().click();
      const until = performance.now() + 300;
      while (await new Promise(go => setTimeout(go, 10)), performance.now() < until) confirm()?.click();
    }""")
    phone.offered("confirm")
    assert phone.text("#prompt").startswith("No green card!")
    assert phone.hand == ["club"]


def test_two_choose_a_card_to_pass_on_at_the_same_time(host, new_phone):
    hands = [["purple-pass", "blue", "red"], ["yellow", "green"], ["red", "red-skip"]]
    ann, bo = seat_two(host(clover(hands, ["orange", "blue", "yellow", "green"]).record, *TWO), new_phone)
    ann.tap("card-purple-pass-0")
    ann.page.locator("#cross [data-choice]:not([aria-disabled])").first.tap()
    for phone, card in ((ann, "blue"), (bo, "green")):
        phone.see("[data-wanted=true] #hand .lit + .lit")
        phone.tap(f"card-{card}-0")
        phone.offered("confirm")
    ann.tap("confirm")
    bo.tap("confirm")
    bo.offered("card-blue-0")
    assert bo.hand == ["blue", "yellow"]
    assert "blue" not in ann.hand


def test_a_watcher_sees_names_as_text_and_no_hand(host, new_phone):
    table = host(clover([["blue-skip", "red-hands"], ["red"], ["red"]], PLAIN_PILES).record, *ALONE)
    new_phone().join(table.url, MARKUP).offered("card-blue-skip-0")
    watcher, told = new_phone(size=WIDE), []
    watcher.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: told.append(frame)))
    watcher.visit(table.url).see("#cross button")
    assert watcher.text("#players .name") == MARKUP
    assert watcher.page.query_selector("[onerror], button[data-choice]") is None
    pages = "".join(frame.partition('"glossary"')[0] for frame in told)
    assert "orange" in pages and "red-hands" not in pages


def test_the_page_is_light_and_fits_every_screen(host, new_phone):
    hands = [["diversion", "firm", "hole", "not-your-turn", "concentration", "dog"], ["tap"]]
    table, phone = host(croquet([(8, 19), (3, 3)], hands).record, *DUEL), new_phone("da")
    phone.join(table.url, "W" * 14).see("#hand .lit")
    assert phone.page.evaluate("isSecureContext") is False
    lawns = set()
    for card in ("firm", "hole", "dog"):
        phone.tap(f"card-{card}-0")
        phone.see(f"[data-choice=card-{card}-0][aria-pressed=true]")
        for size in (SIDEWAYS, WIDE, UPRIGHT):
            phone.resize(size)
            phone.page.evaluate("new Promise(requestAnimationFrame)")
            assert phone.spills == [], (card, size)
        lawns.add(phone.page.locator("#board").bounding_box()["height"])
    assert len(lawns) == 1
    assert not [line for line in phone.page.locator("body").aria_snapshot().splitlines() if line.endswith("- button")]
    phone.page.wait_for_load_state("networkidle")
    sizes = phone.page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 100_000 < sum(sizes) < 1_000_000


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_a_narrow_phone_has_the_titles_beside_the_cards_of_a_long_hand(host, new_phone, game):
    if game == "croquet":
        table = host(croquet([(8, 19), (3, 3)], [["firm", "hole", "loop", "tap"] * 2, ["chip"]]).record, *DUEL)
    else:
        table = host(clover([["blue", "red", "green", "red-pick"] * 2, ["red"], ["blue"]], PLAIN_PILES).record, *ALONE)
    phone = new_phone().join(table.url, "Ann")
    phone.see("#hand .lit")
    cards = phone.page.locator("#hand .card").all()
    assert (len(cards), phone.spills) == (8, [])
    for card in cards:
        picture, title = (card.locator(part).bounding_box() for part in ("img", ".title"))
        assert title["x"] >= picture["x"] + picture["width"]
        assert card.bounding_box()["y"] + card.bounding_box()["height"] <= UPRIGHT[1]


def test_a_title_stands_in_for_a_card_until_its_picture_has_come(host, new_phone):
    table, phone = host(croquet([(8, 19), (3, 3)], [["dog"], ["tap"]]).record, *DUEL), new_phone(size=SIDEWAYS)
    held_up = []
    phone.page.route("**/dog.webp", lambda route: held_up.append(route))
    card = phone.join(table.url, "Ann").page.locator("#hand .card")

    def title_shows():
        with_it = card.screenshot(animations="disabled")
        card.locator(".title").evaluate("title => title.style.opacity = 0")
        without = card.screenshot(animations="disabled")
        card.locator(".title").evaluate("title => title.style.opacity = 1")
        return with_it != without

    assert (card.locator(".title").text_content(), title_shows()) == ("Naughty Dog", True)
    for route in held_up:
        route.continue_()
    card.locator("img").evaluate("image => image.decode()")
    assert not title_shows()
