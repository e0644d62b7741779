"""What colour tells is still told when the browser or the system chooses the colours."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from tests.support.pages.checks import settle
from tests.support.pages.devices import button
from tests.support.pages.letters_numbers import wait_for_pad
from tests.support.pages.stills import show
from tests.support.wobble import Scene, guess

MARKS = [f"{kind}-{mark}" for kind in (".tile", ".key") for mark in ("box", "line")]
PIECES = [*MARKS, ".tile-miss", ".key-dim", ".w-tile-down", ".w-line-carried", ".switch-track"]
PLAIN_BUTTON = ".button:text-is('Pass')"


def photograph(page, selectors):
    """The middle of the last thing that each selector finds, without the page round its corners."""
    settle(page)
    screen = Image.open(BytesIO(page.screenshot())).convert("RGB")
    pictures = {}
    for selector in selectors:
        x, y, width, height = page.locator(selector).last.bounding_box().values()
        edges = (x + width / 6, y + height / 6, x + width * 5 / 6, y + height * 5 / 6)
        pictures[selector] = np.array(screen.resize((8, 8), box=edges), dtype=int)
    return pictures


def changed(before, after):
    return [name for name in before if (abs(before[name] - after[name]) > 40).mean() > 0.1]


@pytest.fixture
def drill(devices, server):
    phone = devices.phone(f"{server.url}practice/letters")
    wait_for_pad(phone)
    return phone


def test_marks_and_tiles_keep_their_colours_when_colours_are_forced(devices, server):
    scene = Scene().open_with("FEVER")
    scene.send("Ann", guess(1, "FRAME"))
    url = f"{server.url}join/{server.create_room('wobble')}"
    page = show(devices.phone(), url, scene, viewer="Ann")
    usual = photograph(page, [*PIECES, PLAIN_BUTTON])
    for scheme in "light", "dark":
        page.emulate_media(forced_colors="active", color_scheme=scheme)
        assert changed(usual, photograph(page, usual)) == [PLAIN_BUTTON]


def test_a_rack_and_a_chosen_option_stand_out_when_colours_are_forced(drill):
    usual = photograph(drill, ["button.tile"])
    drill.emulate_media(forced_colors="active")
    assert changed(usual, photograph(drill, usual)) == []

    button(drill, "Clock on").click()
    settle(drill)

    def has_an_edge(option):
        picture = np.array(Image.open(BytesIO(option.screenshot())).convert("L"), dtype=int)
        return np.ptp(picture[:8, picture.shape[1] // 2]) > 100

    dialog = drill.get_by_role("dialog")
    assert has_an_edge(dialog.locator(".segment-chosen").first)
    assert not has_an_edge(dialog.locator(".segment > span:not(.segment-chosen)").first)


def test_a_light_page_is_not_repainted_by_a_forced_dark_mode(drill):
    usual = photograph(drill, ["button.tile", ".ln-word .tile-empty", ".button:has-text('Done')"])
    drill.emulate_media(color_scheme="dark")
    tools = drill.context.new_cdp_session(drill)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert changed(usual, photograph(drill, usual)) == []

    drill.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert changed(usual, photograph(drill, usual)), "The browser darkens nothing"
