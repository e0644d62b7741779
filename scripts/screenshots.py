"""Play two games on a real server, and photograph them: `python -m scripts.screenshots`."""

import io
import json
import time
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
from PIL import Image, ImageDraw
from playwright.sync_api import Page, expect, sync_playwright

from parlour.games.crossword.search.casual import casual_guess
from parlour.games.wobble.views.shapes import TableView
from parlour.words.lexicon import EVERYDAY, standard_lexicon
from tests.support.pages.checks import settle
from tests.support.pages.devices import Devices, button, join, launch_chromium
from tests.support.pages.letters_numbers import best_sum, pick_all, tap_tiles, unscrambled, words_in
from tests.support.pages.wobble import open_sheet, tap_out
from tests.support.server import Server
from tests.support.sockets import Client, Clients

FOLDER = Path(__file__).parent.parent / "docs" / "images"
HEIGHT, MARGIN, BACKDROP = 720, 28, "#0d0b1c"


def wobble(server: Server, devices: Devices, clients: Clients) -> list[Page]:
    """A few rounds into a case, with a word cracked and a guess half typed."""
    lexicon, random = standard_lexicon(), Random()
    while True:
        code = server.create_room("wobble")
        players = [clients.join(server, code, name) for name in ("Ben", "Cleo", "Dev")]
        phone = join(devices.phone(f"{server.url}join/{code}"), "Ada")
        deputies = [clients.join(server, code, name) for name in ("Eli", "Farah", "Gus")]
        players[0].do("casebook", experience="regulars")
        players[0].do("start")
        for turn in range(11):
            player = players[turn % 2]
            player.sync()
            view = player.until(lambda view: view["turn"] != "mastermind")
            guess = casual_guess(msgspec.convert(view, TableView), lexicon, EVERYDAY, random)
            if view["phase"] == "over" or guess is None:
                break
            if turn < 10:
                player.do("guess", sheet=guess.sheet, word=guess.word)
            elif view["scores"]["detectives"] and view["sheets"][guess.sheet - 1]["guesses"]:
                for deputy in deputies:
                    deputy.sync()
                    if tip := casual_guess(
                        msgspec.convert(view, TableView), lexicon, EVERYDAY, random
                    ):
                        deputy.do("tip", sheet=tip.sheet, word=tip.word)
                tv = devices.tv(f"{server.url}tv/{code}")
                open_sheet(phone, view, view["sheets"][guess.sheet - 1])
                tap_out(phone, guess.word[:3])
                expect(tv.locator(".w-bubble blockquote")).not_to_be_empty()
                return [tv, phone]
        devices.close()


def letters(server: Server, devices: Devices, clients: Clients) -> list[Page]:
    """The clock running in a letters round."""
    code = server.create_room("letters-numbers")
    host, *others = (clients.join(server, code, name) for name in ("Ben", "Cleo", "Dev", "Eli"))
    phone = join(devices.phone(f"{server.url}join/{code}"), "Ada")
    tv = devices.tv(f"{server.url}tv/{code}")
    host.do("start")
    words = words_in(pick_all(host, 1, lambda pile: host.do("pick", kind=pile)))
    lexicon = standard_lexicon()
    words = [word for word in words if lexicon.tier(word) <= EVERYDAY]
    for other in others[:2]:
        other.do("answer", text=words[1])
    tap_tiles(phone, words[0][:-1])
    expect(button(phone, "Submit")).to_be_enabled()
    tv.wait_for_timeout(8000)
    return [tv, phone]


def finale(server: Server, devices: Devices, clients: Clients) -> list[Page]:
    """The end of a night of both games, on the shared screen and on the winner's phone."""
    code = server.create_room("wobble", target=70)
    names = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Farah")
    host, *_ = players = [clients.join(server, code, name) for name in names]
    play_wobble(players[:4])
    host.do("switch", game="letters-numbers")
    host.do("options", options={"letters_rounds": 1, "numbers_rounds": 1})
    play_letters_and_numbers(players)
    host.do("finish_night")

    phone = devices.phone(server.url)
    ticket = {"code": code, "token": host.token, "usedAt": 0}
    phone.evaluate("(kept) => localStorage['parlour.tickets'] = kept", json.dumps([ticket]))
    phone.goto(f"{server.url}join/{code}")
    tv = devices.tv(f"{server.url}tv/{code}")
    expect(tv.locator(".qr path[d]")).to_be_visible()
    expect(button(phone, "Share")).to_be_visible()
    return [tv, phone]


def play_wobble(detectives: list[Client]) -> None:
    lexicon, random = standard_lexicon(), Random()
    detectives[0].do("start")
    for player in cycle(detectives):
        player.sync()
        view = player.until(lambda view: view["turn"] != "mastermind")
        if view["phase"] == "over":
            return
        if guess := casual_guess(msgspec.convert(view, TableView), lexicon, EVERYDAY, random):
            player.do("guess", sheet=guess.sheet, word=guess.word)
        else:
            player.do("pass")


def play_letters_and_numbers(players: list[Client]) -> None:
    """A round of each kind, in which the earlier players do better. The awards quote the pauses."""
    host, second, third, fourth, *_, hasty, tardy = players
    lexicon = standard_lexicon()

    def end_round() -> None:
        for player in (*players, host):
            player.do("ready")

    host.do("start")
    words = words_in(pick_all(host, 1, lambda pile: host.do("pick", kind=pile)))
    by_length = {len(word): word for word in words[::-1] if lexicon.tier(word) <= EVERYDAY}
    lengths = dict(zip(players, cycle(sorted(by_length, reverse=True))))
    for pause, answering in (4, [hasty]), (13, players[:-2]), (9, [tardy]):
        time.sleep(pause)
        for player in answering:
            player.do("answer", text=by_length[lengths[player]])
    end_round()

    answer = best_sum(pick_all(host, 2, lambda pile: second.do("pick", kind=pile)))
    for player in second, third, host:
        time.sleep(7)
        player.do("answer", text=answer)
    end_round()

    time.sleep(5)
    fourth.do("buzz", text=unscrambled(host.sync()["round"]))
    host.do("ready")


def photograph(pages: list[Page], name: str) -> None:
    """Save the pages side by side, at one height."""
    shots = []
    for page in pages:
        settle(page)
        shot = Image.open(io.BytesIO(page.screenshot()))
        size = (shot.width * HEIGHT // shot.height, HEIGHT)
        shots.append(shot.resize(size, Image.Resampling.LANCZOS))
    width = MARGIN + sum(shot.width + MARGIN for shot in shots)
    picture, left = Image.new("RGB", (width, HEIGHT + 2 * MARGIN), BACKDROP), MARGIN
    for framed in shots:
        corners = Image.new("L", framed.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *framed.size), 20, fill=255)
        picture.paste(framed, (left, MARGIN), corners)
        left += framed.width + MARGIN
    picture.save(FOLDER / f"{name}.jpg", quality=90, subsampling=0)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), "--public-url", "http://192.168.1.20:8000") as server,
        Clients() as clients,
        sync_playwright() as playwright,
    ):
        devices = Devices(launch_chromium(playwright))
        for name, scene in ("wobble", wobble), ("letters-and-numbers", letters), ("finale", finale):
            photograph(scene(server, devices, clients), name)
            devices.close()


if __name__ == "__main__":
    main()
