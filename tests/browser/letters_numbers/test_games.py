import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.pages.checks import assert_accessible
from tests.support.pages.devices import SMALL_PHONE, button, copied_by, join, press
from tests.support.pages.letters_numbers import (
    SHORT_GAME,
    best_sum,
    onward,
    pick_all,
    reach,
    tap_tiles,
    unscrambled,
    wait_for_pad,
    word_shown,
    words_in,
)

PRESS_AT = "(button, moment) => { setTimeout(() => button.click(), moment - Date.now()) }"


def test_a_party_finishes_a_game_and_its_replay_outlives_the_server(server, devices, clients):
    devices.expect_outage()
    code = server.create_room("letters-numbers", **SHORT_GAME)
    table = clients.watch(server, code)
    ada, ben, cleo = (
        join(devices.phone(f"{server.url}join/{code}", SMALL_PHONE, plain_http=True), name)
        for name in ("Ada", "Ben", "Cleo")
    )
    button(ada, "Add a computer player").tap()
    ada.get_by_role("button", name="Beginner").tap()
    table.until(lambda view: len(view["players"]) == 4)
    button(ada, "Start the game").tap()

    # Ben changes his answer. Ada, the host, sends hers and drops.
    letters = pick_all(table, 1, lambda pile: ada.get_by_role("button", name=pile).tap())
    words = words_in(letters)
    first, second = words[-1], words[0]
    tap_tiles(ada, first)
    button(ada, "Submit").tap()
    expect(word_shown(ada, f"Your answer: {first}")).to_be_visible()
    ada.close()
    tap_tiles(ben, first)
    button(ben, "Submit").tap()
    button(ben, "Change answer").tap()
    button(ben, "Clear").tap()
    expect(ben.get_by_text(f"{first} stands until")).to_be_visible()
    tap_tiles(ben, second)
    button(ben, "Submit").tap()
    expect(word_shown(ben, f"Your answer: {second}")).to_be_visible()
    assert f'"{second}"' not in str(table.frames).replace("'", '"')
    for phone in (ben, cleo):
        button(phone, "Done").tap()
    results = {line["player"]: line["text"] for line in reach(table, 1, "reveal")["results"]}
    ids = [player["id"] for player in table.view["players"]]
    assert [results[player] for player in ids[:3]] == [first, second, None]
    assert results[ids[3]] in words
    assert table.view["host"] == ids[1]
    onward(ben).tap()
    button(ben, "Move on now").tap()

    # Cleo builds a sum by tapping, in two steps.
    numbers = pick_all(table, 2, lambda pile: ben.get_by_role("button", name=pile).tap())
    a, b, c = numbers["numbers"][:3]
    tap_tiles(cleo, [a])
    button(cleo, "Plus").tap()
    tap_tiles(cleo, [b])
    button(cleo, "Keep").tap()
    button(cleo.get_by_role("group", name="Results"), str(a + b)).tap()
    button(cleo, "Times").tap()
    tap_tiles(cleo, [c])
    expect(cleo.get_by_text(f"= {(a + b) * c}", exact=True)).to_be_visible()
    for phone in (ben, cleo):
        button(phone, "Done").tap()
    values = {line["player"]: line["value"] for line in reach(table, 2, "reveal")["results"]}
    assert values[ids[2]] == (a + b) * c
    for phone in (cleo, ben):
        onward(phone).tap()

    # Both buzz the right word in the same instant.
    word = unscrambled(reach(table, 3, "thinking"))
    for phone in (ben, cleo):
        expect(button(phone, "BUZZ")).to_be_visible()
        phone.keyboard.type(word)
    moment = ben.evaluate("Date.now()") + 500
    for buzzer in [button(phone, "BUZZ").element_handle() for phone in (ben, cleo)]:
        buzzer.evaluate(PRESS_AT, moment)
    assert [line["points"] for line in reach(table, 3, "reveal")["results"]] == [10, 0, 0, 0]
    for phone in (cleo, ben):
        onward(phone).tap()

    shared = copied_by(cleo, "Share results")
    assert re.search(r"\d\. Ben: \d+ points \(\d+% of the maximum\)", shared)
    link = ben.get_by_role("link", name="Watch replay").evaluate("link => link.href")
    assert link.rpartition("/")[2] in shared

    devices.close()
    server.restart()
    replay = server.http.get(f"api/replays/{link.rpartition('/')[2]}").json()
    watch_the_change(devices.laptop(link), replay, ids[1], first, second)


def watch_the_change(page, replay, player, first, second):
    """Scrub to either side of each moment at which Ben typed or sent a word."""

    def typed(word):
        drafts = (each for each in replay["drafts"] if each["player"] == player)
        return next(each["at"] for each in drafts if each["draft"]["text"] == word)

    def sent(word):
        changes = replay["changes"]
        return next(c["at"] for c in changes if c["private"].get(player, {}).get("answer") == word)

    def seek(moment):
        page.get_by_label("Position").fill(str(moment))

    screen = page.get_by_role("group", name="Ben’s screen")
    button(page, "Pause").click()
    assert max(typed(first), sent(first)) < min(typed(second), sent(second))
    for word in (first, second):
        seek(typed(word) - 1)
        expect(screen.locator(".ln-word")).not_to_have_attribute(
            "aria-label", f"Your entry: {word}"
        )
        seek(typed(word))
        expect(screen.locator(".ln-word")).to_have_attribute("aria-label", re.compile(f" {word}$"))
    standing = re.compile(f"(?<![A-Z]){first} stands until")  # The second word may end in it.
    seek(sent(second) - 1)
    expect(screen).to_contain_text(standing)
    seek(sent(second))
    expect(screen).not_to_contain_text(standing)
    page.get_by_label("Jump to a round").select_option(label="3. Conundrum")
    expect(screen).to_contain_text("Unscramble the word")
    assert_accessible(page)


@pytest.mark.slow
def test_one_player_finishes_a_game_by_keyboard_alone(server, devices, clients):
    code = server.create_room("letters-numbers", **SHORT_GAME)
    table = clients.watch(server, code)
    page = devices.laptop(f"{server.url}join/{code}")
    keys = page.keyboard
    page.get_by_label("Your name").press_sequentially("Ada")
    keys.press("Enter")
    press(page, "Start the game")

    def play(number, answer):
        expect(page.get_by_text("Your pick!")).to_be_visible()
        round_ = pick_all(table, number, lambda pile: press_pile(page, pile))
        wait_for_pad(page)
        keys.type(answer(round_))
        keys.press("Enter")
        expect(button(page, "Change answer")).to_be_visible()
        keys.press("Enter")
        onward(page)
        keys.press("Enter")

    play(1, lambda letters: f" {words_in(letters)[0].lower()}")
    play(2, best_sum)
    conundrum = reach(table, 3, "thinking")
    wait_for_pad(page)
    keys.type(conundrum["scramble"])
    keys.press("Enter")
    expect(page.get_by_text("is not it")).to_be_visible()
    expect(word_shown(page, "Your entry: empty")).to_be_visible()
    keys.type(unscrambled(conundrum))
    keys.press("Enter")
    press(page, "Finish")
    expect(page.get_by_text("100% of max")).to_be_visible()
    press(page, "Play again")
    expect(button(page, "Start the game")).to_be_visible()


def press_pile(page, pile):
    expect(page.get_by_role("button", name=pile)).to_be_enabled()
    page.keyboard.press(pile[0])


def test_an_unsent_word_survives_a_reload_and_is_sent_as_time_runs_out(server, devices, clients):
    code = server.create_room("letters-numbers", **SHORT_GAME)
    host = clients.join(server, code, "Host")
    phone = join(devices.phone(f"{server.url}join/{code}"), "Ada")
    host.do("start")
    letters = pick_all(host, 1, lambda pile: host.do("pick", kind=pile))
    word = words_in(letters)[0]
    tap_tiles(phone, word)
    phone.reload()
    expect(word_shown(phone, f"Your entry: {word}")).to_be_visible()
    assert not host.sync()["players"][1]["answered"]

    def tell_the_phone_that_time_is_nearly_up(socket):
        late = json.dumps({"type": "pong", "now": letters["deadline"] - 900})
        upstream = socket.connect_to_server()
        upstream.on_message(lambda frame: socket.send(late if '"pong"' in frame else frame))

    phone.route_web_socket("**/ws/*", tell_the_phone_that_time_is_nearly_up)
    phone.reload()
    expect(phone.get_by_text(f"{word} stands until")).to_be_visible()
