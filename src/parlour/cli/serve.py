"""`parlour serve`"""

import logging
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from parlour.cli.flags import setting
from parlour.cli.storage import DatabaseOption, DataOption, open_database
from parlour.errors import ParlourError
from parlour.web.interpreter import tune_for_serving
from parlour.web.settings import Limits, Settings

if TYPE_CHECKING:
    from parlour.node.bus import Bus
    from parlour.store.database import Database

_DEFAULT = Settings()
_SPARE_PORTS = 20


def _limit(name: str, text: str) -> Any:
    return setting(name, text, min=1, rich_help_panel="Limits")


def serve(
    host: Annotated[str, setting("HOST", "The interface to listen on.")] = _DEFAULT.host,
    port: Annotated[
        int | None,
        setting(
            "PORT",
            "0 takes any free one.",
            min=0,
            max=65535,
            show_default=f"{_DEFAULT.port}, or the next that is free",
        ),
    ] = None,
    open_: Annotated[
        bool,
        typer.Option(
            "--open",
            envvar="PARLOUR_OPEN",
            help="Open a browser, on a running server if there is one.",
        ),
    ] = False,
    share: Annotated[
        bool,
        typer.Option(
            "--share", envvar="PARLOUR_SHARE", help="Invite distant friends, through cloudflared."
        ),
    ] = False,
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
    max_leavers_per_minute: Annotated[
        int, _limit("MAX_LEAVERS_PER_MINUTE", "Players at one address who join and then go.")
    ] = _DEFAULT.limits.leavers_per_minute,
    max_replays_per_minute: Annotated[
        int, _limit("MAX_REPLAYS_PER_MINUTE", "Replays and reviews built for one address.")
    ] = _DEFAULT.limits.replays_per_minute,
    max_links_per_minute: Annotated[
        int, _limit("MAX_LINKS_PER_MINUTE", "QR codes drawn for one address.")
    ] = _DEFAULT.limits.links_per_minute,
    max_lookups_per_minute: Annotated[
        int, _limit("MAX_LOOKUPS_PER_MINUTE", "Nights, dailies and leaderboards for one address.")
    ] = _DEFAULT.limits.lookups_per_minute,
) -> None:
    """Put a table on the TV: run the server, and print its address and QR code."""
    settings = Settings(
        host=host,
        port=_DEFAULT.port if port is None else port,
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
            leavers_per_minute=max_leavers_per_minute,
            replays_per_minute=max_replays_per_minute,
            links_per_minute=max_links_per_minute,
            lookups_per_minute=max_lookups_per_minute,
        ),
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("parlour").setLevel(log_level.upper())

    from parlour.store.database import AlreadyServedError

    # A proxy or a bookmark knows a port that was chosen, and a public URL stands for one.
    spare_ports = _SPARE_PORTS if port is None and public_url is None else 0
    try:
        with open_database(data, database, serving=True) as store:
            _run(settings, store, spare_ports, redis, opening=open_, share=share)
    except AlreadyServedError as error:
        if not (open_ and _open_running(error.file)):
            raise


def _run(
    settings: Settings,
    store: "Database",
    spare_ports: int,
    redis: str | None,
    *,
    opening: bool,
    share: bool,
) -> None:
    from parlour.cli import welcome
    from parlour.console import secret
    from parlour.games.registry import GAMES
    from parlour.hosting.ports import LOOPBACK, listen
    from parlour.hosting.stopping import stopped_by_host
    from parlour.hosting.tunnel import Tunnel
    from parlour.node.services import Services
    from parlour.rooms.model.codec import known_event_types
    from parlour.store import event_types
    from parlour.web.addresses import local_address
    from parlour.web.server import Server
    from parlour.words.lexicon import standard_lexicon

    if redis is not None and not store.shared:
        raise ParlourError("--redis is for a cluster, which needs --database postgresql://…")
    with ExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.port, spare_ports))
        for_tunnel = stack.enter_context(listen(LOOPBACK, 0))
        settings = replace(settings, port=listener.getsockname()[1])
        store.run(partial(event_types.declare, known=known_event_types(GAMES)))
        link = secret.link(local_address(settings), store.run(secret.current))
        if not store.shared:
            stack.enter_context(welcome.address_left(store.file, local_address(settings)))
        tunnel = Tunnel(for_tunnel.getsockname()[1], welcome.announce_sharing)

        def ready() -> None:
            welcome.announce(settings, link)
            if opening:
                welcome.open_browser(link)
            if share:
                tunnel.start()

        server = Server(settings, Services(store, bus=_bus(redis)), tunnel, ready)
        standard_lexicon()
        tune_for_serving()
        with stopped_by_host(server.stop):
            server.run([listener, for_tunnel])
            store.close()  # Before a closing window is let go of.


def _open_running(file: Path) -> bool:
    from parlour.cli import welcome
    from parlour.console import secret
    from parlour.store.engines import connect, sqlite_url
    from parlour.store.errors import plain_failures

    if (address := welcome.address_of_running(file, seconds=10)) is None:
        return False
    # Not as a `Database`, which would migrate the file under an older server.
    engine = connect(sqlite_url(file))
    with plain_failures(), engine.begin() as connection:
        link = secret.link(address, secret.current(connection))
    engine.dispose()
    print(f"Word Parlour is already open at {address}", flush=True)
    welcome.open_browser(link).join(timeout=10)
    return True


def _bus(url: str | None) -> "Bus | None":
    if url is None:
        return None
    try:
        from parlour.node.redis_bus import RedisBus
    except ImportError:
        raise ParlourError('Redis needs the cluster extra: pip install ".[cluster]"') from None
    return RedisBus(url)
