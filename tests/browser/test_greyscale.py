"""Marks and markers can be told apart with no colour at all."""

from base64 import b64encode
from itertools import combinations

import numpy as np
from playwright.sync_api import expect

from tests.support.pages.checks import settle
from tests.support.pages.stills import show
from tests.support.wobble import Scene, guess

_GREYS = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (each) => each.charCodeAt(0));
    const pen = new OffscreenCanvas(48, 48).getContext("2d");
    pen.filter = "grayscale(1)";
    pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 48, 48);
    return [...pen.getImageData(0, 0, 48, 48).data].filter((_, index) => index % 4 === 0);
}"""

_SILHOUETTE = """(path) => Array.from({ length: 24 * 20 }, (_, index) =>
    path.isPointInFill(new DOMPoint(index % 24 + 0.5, Math.floor(index / 24) + 0.5)))"""


def greys(element):
    """A photograph of an element: 48 by 48 greys, from 0 to 255."""
    settle(element.page)
    photograph = b64encode(element.screenshot()).decode()
    return np.array(element.page.evaluate(_GREYS, photograph)).reshape(48, 48)


def ink_around_the_letter(tile):
    """What stands out from a tile's own shade, leaving out its letter and its rim."""
    picture = greys(tile)
    ink = abs(picture - np.median(picture)) > 60
    ink[10:37, 10:38] = False
    return ink[2:-2, 2:-2]


def test_marks_and_markers_differ_in_shape(devices, server):
    scene = Scene().open_with("FEVER")
    scene.send("Ann", guess(1, "EERIE"))
    url = f"{server.url}join/{server.create_room('wobble')}"
    page = show(devices.laptop(device_scale_factor=2), url, scene, viewer="Ann")

    marks = [page.locator(f".w-attempts .tile-{mark}").last for mark in ("box", "line", "miss")]
    for one, other in combinations(map(ink_around_the_letter, marks), 2):
        assert (one != other).mean() > 0.03

    marker = page.locator(".w-board .w-marker path")
    hidden_shape, hidden_shade = marker.evaluate(_SILHOUETTE), np.median(greys(marker))
    page.keyboard.type("FEVER\n")
    expect(page.get_by_role("heading", name="Caught!")).to_be_visible()
    assert np.not_equal(marker.evaluate(_SILHOUETTE), hidden_shape).mean() > 0.05
    assert np.median(greys(marker)) - hidden_shade > 60
