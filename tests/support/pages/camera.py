"""Reading QR codes off a page."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect


def reachable_home(server):
    """An address that the server will put in a QR code. It is plain http, and leads to loopback."""
    return f"http://party.test:{server.port}/"


def scan(screen):
    """Read the QR code in a page or a locator, as a phone's camera would."""
    expect(screen.locator(".qr path[d]")).to_be_visible()
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(screen.screenshot())))
    return found.text
