"""What a load test is to do. Nothing here is slow to import, since the command line needs it."""

from dataclasses import dataclass

from parlour.errors import ParlourError
from parlour.web.settings import is_page_address


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    urls: tuple[str, ...]
    """The home page of each node. Every table's devices are dealt out among them."""
    games: tuple[str, ...] = ("wobble",)
    """The tables take these in turn."""
    tables: int = 20
    players: int = 4
    """At each table, besides its TV."""
    rate: int = 20
    """Moves a second, over all the tables."""

    def __post_init__(self) -> None:
        for url in self.urls:
            if not is_page_address(url):
                raise ParlourError(f"{url[:80]!r} should look like https://example.org/games/.")
