"""A window of Chromium 69 that nobody sees. It closes when its standard input does.

It needs the wheels of `OLD_CHROMIUM`. Each line of input is a path to save a picture at.
"""

import sys

from PyQt5.QtCore import QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import (
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineSettings,
    QWebEngineView,
)
from PyQt5.QtWidgets import QApplication


def main(width, height):
    application = QApplication(["old-window"])
    private = QWebEngineProfile()
    view = QWebEngineView()
    view.setPage(QWebEnginePage(private, view))
    view.settings().setAttribute(QWebEngineSettings.FullScreenSupportEnabled, True)
    view.page().fullScreenRequested.connect(lambda request: request.accept())
    view.resize(width, height)
    view.load(QUrl("about:blank"))
    view.show()

    def obey():
        if path := sys.stdin.readline().strip():
            print(view.grab().save(path), flush=True)
        else:
            application.quit()

    listener = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
    listener.activated.connect(obey)
    application.exec()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
