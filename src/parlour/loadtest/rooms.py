"""Opening rooms over HTTP."""

import asyncio
import logging
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

from msgspec import DecodeError, json

from parlour.errors import ParlourError, RuleError
from parlour.web.protocol import NewRoom, Problem, RoomInfo

logger = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 15
_MOST_BYTES = 10_000
_ATTEMPTS = 70  # A second apart, and the lowest limit that a host can set is one room a minute.


class RoomOpener:
    """Opens one room at a time, and waits out a server's limit on new rooms."""

    def __init__(self) -> None:
        self._opener = build_opener(ProxyHandler({}))
        self._turn = asyncio.Lock()
        self._warned = False

    async def open(self, home: str, game: str) -> str:
        """Return the new room's code. Raises `ParlourError` with the cause if there is none."""
        async with self._turn:
            for _ in range(_ATTEMPTS):
                try:
                    return await asyncio.to_thread(self._post, home, game)
                except RuleError as refusal:
                    if refusal.code != "too_many_rooms":
                        raise
                    self._warn(refusal)
                await asyncio.sleep(1)
        raise ParlourError(f"{home} opens no more rooms. Raise its --max-rooms-per-minute.")

    def _post(self, home: str, game: str) -> str:
        request = Request(
            f"{home}api/rooms", json.encode(NewRoom(game)), {"Content-Type": "application/json"}
        )
        try:
            try:
                with self._opener.open(request, timeout=_TIMEOUT_SECONDS) as answer:
                    return json.decode(answer.read(_MOST_BYTES), type=RoomInfo).code
            except HTTPError as answer:
                with answer:
                    if answer.code in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
                        raise _not_home(home) from None
                    problem = json.decode(answer.read(_MOST_BYTES), type=Problem)
                raise RuleError(problem.code, f"{home} opened no room: {problem.message}") from None
        except OSError as error:
            cause = error.reason if isinstance(error, URLError) else error
            raise ParlourError(
                f"Cannot reach {home}: {getattr(cause, 'strerror', None) or cause}."
            ) from None
        except (DecodeError, HTTPException, UnicodeError):
            raise _not_home(home) from None

    def _warn(self, refusal: RuleError) -> None:
        if not self._warned:
            self._warned = True
            logger.warning("%s Waiting; or raise its --max-rooms-per-minute.", refusal.message)


def _not_home(url: str) -> ParlourError:
    return ParlourError(f"{url} is not the home page of a Word Parlour server.")
