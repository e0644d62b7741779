"""`parlour serve`"""

import logging
import signal
import sys
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from parlour.cli.flags import setting
from parlour.cli.storage import DatabaseOption, DataOption, open_database
from parlour.errors import ParlourError
from parlour.web.interpreter import tune_for_serving
from parlour.web.settings import Limits, Settings

if TYPE_CHECKING:
    from parlour.node.bus import Bus

_DEFAULT = Settings()


def _limit(name: str, text: str) -> Any:
    return setting(name, text, min=1, rich_help_panel="Limits")


def serve(
    host: Annotated[str, setting("HOST", "The interface to listen on.")] = _DEFAULT.host,
    port: Annotated[int, setting("PORT", "0 takes any free one.", min=0, max=65535)] = (
        _DEFAULT.port
    ),
    data: DataOption = None,
    public_url: Annotated[
        str | None, setting("PUBLIC_URL", "The address for QR codes and links.", metavar="URL")
    ] = None,
    database: DatabaseOption = None,
    redis: Annotated[
        str | None, setting("REDIS", "Redis or Valkey, for a cluster.", metavar="URL")
    ] = None,
    keep_replays: Annotated[
        int | None,
        setting("KEEP_REPLAYS", "Delete older replays.", metavar="DAYS", min=1, max=36500),
    ] = None,
    compression: Annotated[
        bool, setting("COMPRESSION", "Compress socket messages, for slow networks.")
    ] = _DEFAULT.compression,
    trusted_proxies: Annotated[
        str, setting("TRUSTED_PROXIES", "Addresses whose X-Forwarded-For is believed.")
    ] = _DEFAULT.trusted_proxies,
    log_level: Annotated[
        Literal["info", "warning", "error"], setting("LOG_LEVEL", "How much to log.")
    ] = "info",
    max_message_bytes: Annotated[
        int, _limit("MAX_MESSAGE_BYTES", "In a socket message or a request's body.")
    ] = _DEFAULT.limits.message_bytes,
    max_messages_per_second: Annotated[
        int, _limit("MAX_MESSAGES_PER_SECOND", "From one socket, sustained.")
    ] = _DEFAULT.limits.messages_per_second,
    max_watchers: Annotated[int, _limit("MAX_WATCHERS", "Of one room.")] = _DEFAULT.limits.watchers,
    max_rooms_per_minute: Annotated[
        int, _limit("MAX_ROOMS_PER_MINUTE", "New rooms from one address.")
    ] = _DEFAULT.limits.rooms_per_minute,
    max_wrong_codes_per_minute: Annotated[
        int, _limit("MAX_WRONG_CODES_PER_MINUTE", "Unknown room codes from one address.")
    ] = _DEFAULT.limits.wrong_codes_per_minute,
    max_packs_per_minute: Annotated[
        int, _limit("MAX_PACKS_PER_MINUTE", "Word packs read for one address.")
    ] = _DEFAULT.limits.packs_per_minute,
    max_records_per_minute: Annotated[
        int, _limit("MAX_RECORDS_PER_MINUTE", "Requests about players' records from one address.")
    ] = _DEFAULT.limits.records_per_minute,
) -> None:
    """Put a table on the TV: run the server, and print its address and QR code."""
    settings = Settings(
        host=host,
        port=port,
        public_url=public_url,
        keep_replays_days=keep_replays,
        compression=compression,
        trusted_proxies=trusted_proxies,
        limits=Limits(
            message_bytes=max_message_bytes,
            messages_per_second=max_messages_per_second,
            watchers=max_watchers,
            rooms_per_minute=max_rooms_per_minute,
            wrong_codes_per_minute=max_wrong_codes_per_minute,
            packs_per_minute=max_packs_per_minute,
            records_per_minute=max_records_per_minute,
        ),
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("parlour").setLevel(log_level.upper())

    from parlour.games.registry import GAMES
    from parlour.node.services import Services
    from parlour.rooms.model.codec import known_event_types
    from parlour.store import event_types
    from parlour.web.server import create_server, listen
    from parlour.words.lexicon import standard_lexicon

    with open_database(data, database, serving=True) as store, listen(host, port) as listener:
        if redis is not None and not store.shared:
            raise ParlourError("--redis is for a cluster, which needs --database postgresql://…")
        store.run(partial(event_types.declare, known=known_event_types(GAMES)))
        settings = replace(settings, port=listener.getsockname()[1])
        server = create_server(settings, Services(store, bus=_bus(redis)))
        standard_lexicon()
        tune_for_serving()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        _announce(settings)
        server.run([listener])


def _bus(url: str | None) -> "Bus | None":
    if url is None:
        return None
    try:
        from parlour.node.redis_bus import RedisBus
    except ImportError:
        raise ParlourError('Redis needs the cluster extra: pip install ".[cluster]"') from None
    return RedisBus(url)


def _announce(settings: Settings) -> None:
    import segno

    from parlour.web.addresses import home_address, local_address

    print(f"\nWord Parlour is open at {local_address(settings)}\n")
    if (address := home_address(settings)) is None:
        print("No phone can reach it: join a network, or set --host or --public-url.")
    else:
        print(f"On the TV and on phones, go to {address}\n")
        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(address).terminal(compact=blocks, border=2)
    print("\nPress Ctrl+C to stop. Games carry on when you start it again.\n", flush=True)
