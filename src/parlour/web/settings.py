"""What a host may set. Nothing here is slow to import, since the command line needs it."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from parlour.errors import ParlourError


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """A party shares one address, so the limits by address are generous."""

    message_bytes: int = 16 * 1024
    messages_per_second: int = 30
    watchers: int = 200
    rooms_per_minute: int = 60
    wrong_codes_per_minute: int = 60
    packs_per_minute: int = 60
    records_per_minute: int = 120
    leavers_per_minute: int = 60
    replays_per_minute: int = 120
    links_per_minute: int = 120
    lookups_per_minute: int = 1200

    @property
    def message_burst(self) -> int:
        """A phone that has been out of range sends what it has saved up all at once."""
        return 5 * self.messages_per_second


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None
    keep_replays_days: int | None = None
    compression: bool = False
    trusted_proxies: str = "127.0.0.1,::1"
    limits: Limits = field(default_factory=Limits)

    def __post_init__(self) -> None:
        if self.public_url is not None and not is_page_address(self.public_url):
            raise ParlourError("The public URL should look like https://example.org/games/.")


def is_page_address(text: str) -> bool:
    """Whether this is an http or https URL that a path could be added to."""
    try:
        url = urlsplit(text)
        return (
            url.scheme in ("http", "https")
            and bool(url.hostname)
            and url.port != 0
            and not (url.query or url.fragment)
        )
    except ValueError:
        return False
