"""Real Chromium, and the televisions and phones that tests open in it."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.pages.devices import PATIENCE_MS, Devices, launch_chromium

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    # Playwright keeps an event loop running, which must be gone before any test runs its own.
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def devices(browser):
    """Opens pages. A console error, an exception or a breach of the CSP in one fails the test."""
    opened = Devices(browser)
    yield opened
    opened.close()
    assert not opened.errors, "\n".join(opened.errors)
