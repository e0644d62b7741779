"""A window of Chromium 69 that nobody sees. It needs the wheels of `OLD_CHROMIUM`.

Each line of input is a JSON list: a method of `Window`, and its arguments. At the end it closes.
"""

import json
import sys

from PyQt5 import sip
from PyQt5.QtCore import QPoint, QSocketNotifier, Qt, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import (
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineSettings,
    QWebEngineView,
)
from PyQt5.QtWidgets import QApplication


class Window(QWebEngineView):
    def __init__(self, profile):
        super().__init__()
        self.setPage(QWebEnginePage(profile, self))
        self.settings().setAttribute(QWebEngineSettings.FullScreenSupportEnabled, True)
        self.page().fullScreenRequested.connect(lambda request: request.accept())
        self.load(QUrl("about:blank"))
        self.show()

    def press(self, key):
        QTest.keyClick(self.focusProxy(), key if len(key) == 1 else getattr(Qt, f"Key_{key}"))

    def click(self, x, y):
        QTest.mouseClick(self.focusProxy(), Qt.LeftButton, pos=QPoint(x, y))

    def save(self, path):
        self.grab().save(path)

    def obey(self):
        if not (line := sys.stdin.readline()):
            return QApplication.quit()
        method, *arguments = json.loads(line)
        getattr(self, method)(*arguments)
        return print("done", flush=True)


if __name__ == "__main__":
    application = QApplication(["old-window"])
    private = QWebEngineProfile()
    window = Window(private)
    listener = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
    listener.activated.connect(window.obey)
    application.exec()
    sip.delete(window)  # Its page must go before the profile does.
