"""The shared screen's music, as the notes that it sends to the speakers."""

from tests.support.pages.devices import button
from tests.support.pages.letters_numbers import open_room, pick_letters

# Music alone has an echo, which is plugged in for as long as a piece can be heard.
_COUNT_PIECES = """
    window.pieces = new Set();
    window.notes = 0;
    const { connect, disconnect } = AudioNode.prototype;
    const { setPeriodicWave } = OscillatorNode.prototype;
    DelayNode.prototype.connect = function (to) {
        pieces.add(this);
        return connect.call(this, to);
    };
    DelayNode.prototype.disconnect = function () {
        pieces.delete(this);
        disconnect.call(this);
    };
    OscillatorNode.prototype.setPeriodicWave = function (wave) {
        notes++;
        setPeriodicWave.call(this, wave);
    };
"""


def expect_music(tv):
    tv.evaluate("notes = 0")
    tv.wait_for_function("() => pieces.size === 1 && notes > 0")


def expect_silence(tv):
    tv.wait_for_function("() => pieces.size === 0")


def test_it_plays_in_a_lobby_and_a_round_but_not_when_muted_or_paused(devices, server, clients):
    code = open_room(server)
    host = clients.join(server, code, "Ann")
    tv = devices.tv()
    tv.add_init_script(_COUNT_PIECES)
    tv.goto(f"{server.url}tv/{code}")
    tv.get_by_role("main").click()
    expect_music(tv)
    button(tv, "Mute").click()
    expect_silence(tv)

    host.do("start")
    pick_letters(host)
    button(tv, "Turn sound on").click()
    expect_music(tv)
    host.do("pause")
    expect_silence(tv)
