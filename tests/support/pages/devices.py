"""Devices for browser tests, and the steps that every game's tests begin with."""

import re

from playwright.sync_api import expect

from tests.support.programs.catalogue import CHROMIUM

PATIENCE_MS = 20_000
_MOST_TABS = 60

NARROW_PHONE = (320, 568)
SMALL_PHONE = (360, 640)
PHONE = (390, 844)
SIDEWAYS_PHONE = (844, 390)
LAPTOP = (1366, 768)
TV = (1920, 1080)

# What a browser takes away from a page that is served over plain http.
_WITHOUT_SECURE_CONTEXT = """
    for (const name of ["clipboard", "share", "canShare", "wakeLock"]) {
        delete Navigator.prototype[name];
    }
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
"""

_REPORT_VIOLATIONS = """
    addEventListener("securitypolicyviolation", (event) =>
        console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`));
"""

_NOTE_COPIES = """
    addEventListener("copy", ({ target }) =>
        window.copied = target.value?.slice(target.selectionStart, target.selectionEnd));
"""

_WITHOUT_DEMONSTRATIONS = """
    if (location.protocol === "http:") localStorage.setItem("parlour.demonstrations", "false");
"""


def launch_chromium(playwright):
    return playwright.chromium.launch(
        executable_path=CHROMIUM.require(),
        args=[
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-gpu",
            "--disable-quic",
            "--disable-sync",
            "--host-resolver-rules=MAP party.test 127.0.0.1",
            "--no-first-run",
        ],
    )


class Devices:
    """Pages that share nothing, not even storage, and the errors that they have logged.

    Motion is reduced unless `reduced_motion="no-preference"` is given, so that nothing is measured
    halfway through an animation. Other keywords go to Playwright's `new_context` too.

    *Show how to play first* is switched off unless `demonstrations` is true, so that Start starts.
    """

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._logged = []
        self._expected = []

    def tv(self, url=None, size=TV, **options):
        return self._open(url, size, **options)

    def laptop(self, url=None, size=LAPTOP, **options):
        return self._open(url, size, **options)

    def phone(self, url=None, size=PHONE, *, plain_http=False, **options):
        """`plain_http` removes the clipboard, sharing, the wake lock and `randomUUID`."""
        script = _WITHOUT_SECURE_CONTEXT if plain_http else ""
        return self._open(url, size, script, is_mobile=True, has_touch=True, **options)

    def expect_errors(self, pattern):
        """Forgive errors that match: the browser logs one for each refused request or socket."""
        self._expected.append(pattern)

    def expect_outage(self):
        """Forgive what the browser logs while it cannot reach the server."""
        self.expect_errors(r"WebSocket connection to|WebSocket is (already|closed)|net::ERR_")

    @property
    def errors(self):
        return [
            error
            for error in self._logged
            if not any(re.search(pattern, error) for pattern in self._expected)
        ]

    def close(self):
        while self._contexts:
            self._contexts.pop().close()

    def _open(self, url, size, script="", *, demonstrations=False, **options):
        width, height = size
        context = self._browser.new_context(
            viewport={"width": width, "height": height}, **{"reduced_motion": "reduce", **options}
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_VIOLATIONS + _NOTE_COPIES + script)
        if not demonstrations:
            context.add_init_script(_WITHOUT_DEMONSTRATIONS)
        context.on("console", self._note)
        context.on("weberror", lambda raised: self._logged.append(str(raised.error.stack)))
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    def _note(self, message):
        if message.type == "error":
            self._logged.append(f"{message.text} ({message.location['url']})")


def button(scope, name):
    """The button with exactly this name, in a page or a locator."""
    return scope.get_by_role("button", name=name, exact=True)


def copied_by(page, name):
    """Tap a share button on a page that has no clipboard, and return what it copies."""
    button(page, name).click()
    expect(button(page, "Copied")).to_be_visible()
    return page.evaluate("copied")


def tab_to(target):
    """Press Tab until `target` has the focus."""
    expect(target).to_be_enabled()
    for _ in range(_MOST_TABS):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        target.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {target}")


def press(page, name):
    """Tab to a button, and press Enter."""
    tab_to(button(page, name))
    page.keyboard.press("Enter")


def ask_to_join(phone, name):
    """Give a name on the join page, without waiting for the answer."""
    phone.get_by_label("Your name").fill(name)
    button(phone, "Join").click()


def join(phone, name):
    """Take a seat from the join page, and return the phone once it shows the game."""
    ask_to_join(phone, name)
    expect(button(phone, "How to play")).to_be_visible()
    return phone


def choose_from_menu(phone, item):
    """Open the ⋯ menu and tap the item whose name contains `item`."""
    button(phone, "Menu").click()
    phone.get_by_role("dialog").get_by_role("button", name=item).click()


def switch_setting(host, name):
    """Flip one of the room's settings, and close them."""
    choose_from_menu(host, "Room settings")
    switch = host.get_by_role("switch", name=name)
    was_on = switch.is_checked()
    switch.click()
    expect(switch).to_be_checked(checked=not was_on)
    button(host, "Close").click()
