"""A phone and a TV in Firefox, and then in WebKit."""

import pytest

from tests.support.engines.firefox import firefox_windows
from tests.support.engines.webkit import webkit_windows
from tests.support.pages.devices import PHONE

SMALL_TV = (1280, 720)


@pytest.fixture(scope="module", params=[firefox_windows, webkit_windows], ids=["firefox", "webkit"])
def windows(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser"), PHONE, SMALL_TV) as opened:
        yield opened


@pytest.fixture(autouse=True)
def no_errors(windows):
    """A console error, an exception or a breach of the CSP fails the test."""
    yield
    assert not [error for window in windows for error in window.take_errors()]


@pytest.fixture
def phone(windows):
    return windows[0]


@pytest.fixture
def tv(windows):
    return windows[1]
