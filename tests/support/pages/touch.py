"""Double taps made of real touch events, 200 ms apart however busy the machine is."""

import json
import time

from playwright.sync_api import expect

_GAP = 0.2
_PRESS = 0.04


class Thumb:
    """Taps a page, and reads the commands that it sends. Make it before the page has a socket."""

    def __init__(self, page):
        self.page = page
        self._sent = []
        self._session = page.context.new_cdp_session(page)
        page.on("websocket", lambda socket: socket.on("framesent", self._read))

    def double_tap(self, target, *, then=None):
        """Tap `target` twice, and return the types of the commands that this sent.

        The second tap is at its worst. It comes once `then` is on the screen, and lands on that as
        well as on the same spot; or with no `then`, once `target` has gone. Its events carry their
        own time, as a screen's do when the page is slow to look at them.
        """
        target.tap(trial=True)
        spot, seen, first = _centre(target), len(self._sent), time.time()
        self._tap(spot, first)
        changed = expect(then).to_be_visible if then else expect(target).to_be_hidden
        changed()
        time.sleep(max(0, first + _GAP - time.time()))
        for point in [spot, _centre(then)] if then else [spot]:
            self._tap(point, first + _GAP)
        self._let_it_act()
        changed()
        return self._sent[seen:]

    def tap_too_late(self, cause, target):
        """Tap where `target` appears, with a finger that was on its way when `cause` was called."""
        seen, meant = len(self._sent), time.time()
        cause()
        expect(target).to_be_visible()
        time.sleep(max(0, meant + _GAP - time.time()))
        self._tap(_centre(target), meant + _GAP)
        self._let_it_act()
        return self._sent[seen:]

    def _let_it_act(self):
        self.page.evaluate("new Promise((done) => setTimeout(done, 100))")

    def _tap(self, point, at):
        for kind, points, delay in ("touchStart", [point], 0), ("touchEnd", [], _PRESS):
            event = {"type": kind, "touchPoints": points, "timestamp": at + delay}
            self._session.send("Input.dispatchTouchEvent", event)

    def _read(self, text):
        if (frame := json.loads(text))["type"] == "command":
            self._sent.append(frame["command"]["type"])


def _centre(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
