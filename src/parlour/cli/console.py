"""`parlour console`"""

from typing import Annotated

import typer

from parlour.cli.flags import setting
from parlour.cli.storage import DatabaseOption, DataOption, open_database
from parlour.web.settings import Settings


def console(
    new: Annotated[
        bool, typer.Option("--new", help="Draw a new secret, and shut out every earlier link.")
    ] = False,
    public_url: Annotated[
        str | None, setting("PUBLIC_URL", "The server's address.", metavar="URL")
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Print the link to the owner's console. The server may be running."""
    from parlour.cli import welcome
    from parlour.console import secret
    from parlour.web.addresses import local_address

    settings = Settings(public_url=public_url)
    with open_database(data, database, must_exist=True) as store:
        running = None if store.shared else welcome.address_of_running(store.file)
        home = settings.public_url or running or local_address(settings)
        print(secret.link(home, store.run(secret.renew if new else secret.current)))
