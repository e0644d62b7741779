"""The checks that other browser tests rely on do fail for a bad page."""

import pytest

from tests.support.pages.checks import (
    assert_accessible,
    assert_fits,
    assert_no_clip,
    assert_no_scroll,
)


def document(body):
    return f'<!doctype html><html lang="en"><title>Page</title><main>{body}</main></html>'


@pytest.mark.parametrize(
    ("check", "body", "complaint"),
    [
        (assert_accessible, '<p style="color: #ddd">Faint</p>', "color-contrast"),
        (assert_no_scroll, '<div style="height: 200vh"></div>', "too much Height"),
        (assert_no_clip, '<p style="width: 2em; overflow: hidden">CONUNDRUM</p>', "CONUNDRUM"),
    ],
)
def test_a_fault_is_found(devices, check, body, complaint):
    page = devices.laptop()
    page.set_content(document("<p>Sound</p>"))
    assert_fits(page)
    page.set_content(document(body))
    with pytest.raises(AssertionError, match=complaint):
        check(page)


def test_a_breach_of_the_policy_is_an_error(devices):
    page = devices.laptop()
    policy = """<meta http-equiv="Content-Security-Policy" content="default-src 'self'">"""
    with page.expect_console_message(lambda message: message.text.startswith("CSP")):
        page.goto(f"data:text/html,<head>{policy}<style>p {{ color: red }}</style></head>")
    assert any("style-src" in error for error in devices.errors)
    devices.expect_errors("style-src")
