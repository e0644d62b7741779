"""The frames that bring one socket from the view that it has to the newest."""

from msgspec import Raw

from parlour.rooms.model.screen import Screen
from parlour.web.protocol import PatchFrame, ViewFrame


class Views:
    """Frames are numbered by the socket, since the log's own count would betray secret moves."""

    __slots__ = ("_number", "_patching", "_sent")

    def __init__(self) -> None:
        self._patching = False
        self._sent: Screen | None = None
        self._number = 0

    def start_again(self, *, patching: bool) -> None:
        """The next view goes whole, and if `patching`, is the last to."""
        self._patching, self._sent = patching, None

    def frame(self, screen: Screen) -> ViewFrame | PatchFrame:
        """What to send next. It must then be sent, since the one after builds on it."""
        if not self._patching:
            return ViewFrame(Raw(screen.whole))
        sent, self._sent = self._sent, screen
        self._number += 1
        if sent is None:
            return ViewFrame(Raw(screen.whole), self._number)
        return PatchFrame(Raw(screen.patch_from(sent)), self._number)
