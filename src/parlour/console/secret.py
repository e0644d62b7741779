"""The secret that opens the console. It is in the database, so it serves every node and restart."""

import secrets

from sqlalchemy import Connection

from parlour.store import settings


def current(connection: Connection) -> str:
    return settings.keep(connection, "console_secret", _draw())


def renew(connection: Connection) -> str:
    """Every earlier link stops working at once."""
    settings.change(connection, "console_secret", secret := _draw())
    return secret


def opens(connection: Connection, offered: str) -> bool:
    secret = settings.read(connection, "console_secret")
    return bool(secret) and secrets.compare_digest(offered.encode(), secret.encode())


def link(home: str, secret: str) -> str:
    """After a `#`, the secret reaches no proxy's log."""
    return f"{home.rstrip('/')}/host#{secret}"


def _draw() -> str:
    return secrets.token_hex(16)
