"""WebKitGTK, which has Safari's engine. Selenium drives it, on a display that nobody sees."""

import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urljoin

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.engines.window import Window, dead_end, kept_to, running
from tests.support.programs.catalogue import WEBKIT, XVFB
from tests.support.server import PATIENCE, free_port, wait_until

_TOOLBAR_ROOM = 100
_GTK_FILES = {
    # WebKit takes this for reduced motion.
    "settings.ini": "[Settings]\ngtk-enable-animations=false\n",
    # The toolbar would keep the window wider than a phone.
    "gtk.css": "* { min-width: 0; padding: 0; margin: 0; }",
}
_SETTINGS = {
    "GDK_BACKEND": "x11",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}

# The driver can neither read the console nor run a script before a page's own. But a page that
# opens another of its own origin holds the new window before anything has loaded in it.
_OPEN_AND_LISTEN = """(url) => {
    const page = open(url);
    const errors = page.heardErrors = [];
    page.addEventListener("error", (event) => errors.push(event.message));
    page.addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    page.addEventListener("securitypolicyviolation", (event) =>
        errors.push(`Content-Security-Policy: ${event.violatedDirective}`));
    page.console.error = (...parts) => errors.push(parts.join(" "));
}"""


class WebKitWindow(Window):
    """It is a browser of its own."""

    def __init__(self, driver, display, size):
        self._driver, self._display, self._size = driver, display, size
        self._opener = driver.current_window_handle
        self._errors = []

    def go(self, url):
        driver = self._driver
        if driver.current_window_handle != self._opener:
            self._errors = self.take_errors()
            driver.close()
            driver.switch_to.window(self._opener)
        driver.get(urljoin(url, "/healthz"))
        self.evaluate(_OPEN_AND_LISTEN, url)
        (page,) = wait_until(lambda: {*driver.window_handles} - {self._opener}, "a new window")
        driver.switch_to.window(page)
        wait_until(lambda: driver.current_url.startswith("http"), url)
        wait_until(self._fit, "the window to take its size")

    def evaluate(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def type(self, text):
        webdriver.ActionChains(self._driver).send_keys(text).perform()

    def screenshot(self, path):
        # The driver's own command never answers without a graphics card.
        width, height = self._size
        top = self._driver.get_window_size()["height"] - height
        ImageGrab.grab((0, top, width, top + height), xdisplay=self._display).save(path)

    def take_errors(self):
        errors, self._errors = self._errors, []
        return errors + self.evaluate("() => heardErrors.splice(0)")

    def _press_at(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def _fit(self):
        width, height = self._size
        across, down, outer = self.evaluate("() => [innerWidth, innerHeight, outerHeight]")
        if (across, down) == self._size:
            return True
        self._driver.set_window_rect(0, 0, width, height + outer - down)
        return False


@contextmanager
def webkit_windows(folder, *sizes):
    """A window of each size, in browsers that keep all their files in `folder`."""
    with ExitStack() as stack:
        yield [_open(stack, folder / str(number), size) for number, size in enumerate(sizes)]


def _open(stack, home, size):
    (home / "gtk-3.0").mkdir(parents=True)
    for name, text in _GTK_FILES.items():
        (home / "gtk-3.0" / name).write_text(text)
    display = stack.enter_context(_display(*size))
    log, port = home / "log", free_port()
    service = stack.enter_context(
        running(
            [WEBKIT.require(), "--host=127.0.0.1", f"--port={port}"],
            env=kept_to(home) | _SETTINGS | {"DISPLAY": display},
            stdout=stack.enter_context(log.open("w")),
            stderr=subprocess.STDOUT,
        )
    )

    def is_listening():
        assert service.poll() is None, log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    wait_until(is_listening, "WebKit's driver to start")
    url, direct = f"http://127.0.0.1:{port}", Proxy({"proxyType": ProxyType.DIRECT})
    connection = RemoteConnection(client_config=ClientConfig(url, proxy=direct, timeout=PATIENCE))
    stack.callback(connection.close)
    driver = webdriver.Remote(connection, options=_options(stack.enter_context(dead_end())))
    return WebKitWindow(driver, display, size)


def _options(proxy_port):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr").glob("lib*/*/webkit2gtk-4.*/MiniBrowser")))
    options.arguments.extend(["--automation", "--javascript-can-open-windows-automatically=true"])
    proxy = f"127.0.0.1:{proxy_port}"
    options.proxy = Proxy({"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]})
    return options


@contextmanager
def _display(width, height):
    screen = ["-screen", "0", f"{width}x{height + _TOOLBAR_ROOM}x24"]
    command = [XVFB.require(), "-displayfd", "1", "-nolisten", "tcp", *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
