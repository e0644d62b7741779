"""What the routes and the sockets of one server share."""

from typing import Self

from starlette.requests import HTTPConnection

from parlour.dailies.puzzles import Puzzles
from parlour.dailies.standings import Standings
from parlour.games.registry import DAILIES
from parlour.hosting.ports import LOOPBACK
from parlour.hosting.tunnel import Tunnel
from parlour.node.builds import Builds
from parlour.replays.service import Replays
from parlour.rooms.live.directory import Directory
from parlour.web.arrivals import Arrivals
from parlour.web.limits import Doorman
from parlour.web.protocol import QrCode
from parlour.web.settings import Settings

_QR_BYTES_KEPT = 2**20


class Site:
    def __init__(
        self, settings: Settings, directory: Directory, tunnel: Tunnel | None = None
    ) -> None:
        self.settings = settings
        self.directory = directory
        self.services = directory.services
        self.tunnel = tunnel or Tunnel()
        self.arrivals = Arrivals(self.services.clock)
        self.replays = Replays(directory)
        self.qr_codes = Builds[QrCode](_QR_BYTES_KEPT, lambda code: len(code.path))
        self.puzzles = Puzzles(self.services, DAILIES)
        self.standings = Standings(self.services, self.puzzles)
        self.doorman = Doorman(directory, settings.limits)

    @classmethod
    def of(cls, connection: HTTPConnection) -> Self:
        site: Self = connection.state.site
        return site

    def came_by_tunnel(self, connection: HTTPConnection) -> bool:
        """By the port that it arrived at, which no header can change."""
        arrived_at = connection.scope.get("server") or ()
        return tuple(arrived_at) == (LOOPBACK, self.tunnel.port) and self.tunnel.port is not None
