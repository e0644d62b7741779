"""Play both games on a real server, and photograph them: `python -m scripts.screenshots`."""

import io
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
from tests.support.pages.letters_numbers import pick_all, tap_tiles, words_in
from tests.support.pages.wobble import open_sheet, tap_out
from tests.support.server import Server
from tests.support.sockets import Clients

FOLDER = Path(__file__).parent.parent / "docs" / "images"
HEIGHT, MARGIN, BACKDROP = 720, 28, "#0d0b1c"


def wobble(server: Server, devices: Devices, clients: Clients) -> list[Page]:
    """A few rounds in, with a word cracked and a guess half typed."""
    lexicon, random = standard_lexicon(), Random()
    while True:
        code = server.create_room("wobble", target=60)
        players = [clients.join(server, code, name) for name in ("Ben", "Cleo")]
        phone = join(devices.phone(f"{server.url}join/{code}"), "Ada")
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
                tv = devices.tv(f"{server.url}tv/{code}")
                open_sheet(phone, view, view["sheets"][guess.sheet - 1])
                tap_out(phone, guess.word[:3])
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
        for name, scene in ("wobble", wobble), ("letters-and-numbers", letters):
            photograph(scene(server, devices, clients), name)
            devices.close()


if __name__ == "__main__":
    main()
