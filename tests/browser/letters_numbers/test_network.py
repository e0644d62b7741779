"""Letters & Numbers over a bad network."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.devices import button, choose_from_menu, join
from tests.support.pages.letters_numbers import (
    open_room,
    pick_all,
    reach,
    tap_tiles,
    word_shown,
    words_in,
)
from tests.support.proxy import Proxy

TELL_TIME_AHEAD = """(millis) => {
    window.trueNow ??= Date.now;
    Date.now = () => trueNow() + millis;
}"""


@pytest.mark.parametrize(
    "spoil", [lambda net: net.delay(up=0.4, down=0.4), Proxy.go_offline], ids=["slow", "offline"]
)
def test_quick_taps_make_the_right_sum(server, proxy, devices, clients, spoil):
    devices.expect_outage()
    code = open_room(server, letters_rounds=0, numbers_rounds=1)
    host = clients.join(server, code, "Host")
    phone = join(devices.phone(f"{proxy.url}join/{code}"), "Ada")
    host.do("start")
    a, b, c, d, e, _ = pick_all(host, 1, lambda pile: host.do("pick", kind=pile))["numbers"]
    tap_tiles(phone, [a])
    expect(phone.get_by_text(f"= {a}", exact=True)).to_be_visible()

    spoil(proxy)
    first = ["Times", b, "Keep", "Plus", c, "Keep"]
    second = ["Open bracket", d, "Plus", e, "Keep", "Times", a * b + c]
    for key in first + second:
        button(phone, str(key)).and_(phone.locator(":enabled")).last.tap()
    value = (d + e) * (a * b + c)
    expect(phone.get_by_text(f"= {value}", exact=True)).to_be_visible()
    button(phone, "Done").tap()

    proxy.mend()
    host.do("ready")
    assert reach(host, 1, "reveal")["results"][0]["value"] == value


@pytest.mark.slow
def test_a_half_typed_word_outlasts_an_outage_and_a_pause(fresh_server, devices, clients):
    devices.expect_outage()
    code = open_room(fresh_server)
    with Proxy(fresh_server) as proxy:
        phone = join(devices.phone(f"{proxy.url}join/{code}"), "Ada")
        button(phone, "Start the game").tap()
        table = clients.watch(fresh_server, code)
        letters = pick_all(table, 1, lambda pile: phone.get_by_role("button", name=pile).tap())
        word = words_in(letters)[0]
        tap_tiles(phone, word[:-1])

        proxy.go_offline()
        phone.evaluate(TELL_TIME_AHEAD, 60_000)
        expect(phone.get_by_role("timer")).to_have_text("0")
        fresh_server.restart()
        phone.evaluate(TELL_TIME_AHEAD, 0)
        proxy.mend()
        phone.evaluate("dispatchEvent(new Event('online'))")

        # Commands keep their order, so any that the phone queued are dealt with before this one.
        choose_from_menu(phone, "Pause")
        paused = clients.watch(fresh_server, code).until(lambda view: view["paused_at"])
        assert not paused["players"][0]["answered"]

        expect(button(phone, "Resume")).to_be_visible()
        for key in ("Backspace", "Escape", word[-1]):
            phone.keyboard.press(key)
        button(phone, "Resume").tap()
        expect(word_shown(phone, f"Your entry: {word[:-1]}")).to_be_visible()
