"""Bring a database of any earlier format up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from parlour.errors import ParlourError

_MIGRATION_LOCK = 0x7061726C  # Any number will do, so long as every node uses the same one.


def migrate(connection: Connection, *, must_exist: bool = False) -> None:
    """Upgrade within the caller's transaction, so a crash leaves the old format whole.

    Raises `ParlourError` if a newer release wrote the database, or none did and it `must_exist`.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = alembic_config(connection)
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is None and must_exist:
        raise ParlourError("There is no database of Word Parlour's there.")
    if found is not None and found not in known:
        raise ParlourError(
            f"The database has format {found}, from a newer Word Parlour. Upgrade to open it."
        )
    command.upgrade(config, "head")


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
