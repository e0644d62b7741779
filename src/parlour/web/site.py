"""What the routes and the sockets of one server share."""

from typing import Self

from starlette.requests import HTTPConnection

from parlour.dailies.puzzles import Puzzles
from parlour.dailies.standings import Standings
from parlour.games.registry import DAILIES
from parlour.replays.service import Replays
from parlour.rooms.live.directory import Directory
from parlour.web.limits import Doorman
from parlour.web.settings import Settings


class Site:
    def __init__(self, settings: Settings, directory: Directory) -> None:
        self.settings = settings
        self.directory = directory
        self.replays = Replays(directory)
        self.puzzles = Puzzles(directory.services, DAILIES)
        self.standings = Standings(directory.services, self.puzzles)
        self.doorman = Doorman(directory, settings.limits, directory.services.clock)

    @classmethod
    def of(cls, connection: HTTPConnection) -> Self:
        site: Self = connection.state.site
        return site
