"""Private copies of PostgreSQL, PgBouncer, Redis and nginx, each on a free loopback port."""

import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, Self

import psycopg

from tests.support.programs.catalogue import NGINX, PGBOUNCER, POSTGRES, REDIS
from tests.support.server import PATIENCE, free_port, wait_until


class Service(ABC):
    """Use it as a context manager. It keeps its port and its data across `stop` and `start`."""

    _STOP = signal.SIGTERM

    def __init__(self) -> None:
        self.port: int = free_port()
        self.process: subprocess.Popen[bytes] | None = None
        self._account: dict[str, Any] = {}

    def __enter__(self) -> Self:
        # Not pytest's folder, which only its owner may enter and whose path is long.
        self.folder = Path(tempfile.mkdtemp(prefix="parlour-"))
        try:
            if self._account:
                os.chown(self.folder, self._account["user"], self._account["group"])
            self._prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.stop()
        finally:
            shutil.rmtree(self.folder)

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text(encoding="utf-8", errors="replace")

    def start(self) -> None:
        assert self.process is None, "It is already running"
        with (self.folder / "log").open("a") as log:
            process = self.process = subprocess.Popen(
                self._command(), stdout=log, stderr=log, cwd=self.folder, **self._account
            )

        def is_ready() -> bool:
            assert process.poll() is None, self.log
            return self._answers()

        wait_until(is_ready, f"{type(self).__name__} to start")

    def stop(self) -> None:
        """Shut it down, dropping its clients. Does nothing if it is not running."""
        process, self.process = self.process, None
        if process is not None:
            process.send_signal(self._STOP)
            try:
                process.wait(PATIENCE)
            finally:
                process.kill()
                process.wait()

    @abstractmethod
    def _prepare(self) -> None:
        """Put into the new folder what the program needs."""

    @abstractmethod
    def _command(self) -> list[str]:
        """What runs it in the foreground."""

    def _answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def _not_root() -> dict[str, Any]:
    """How to start a program that refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    account = pwd.getpwnam("nobody")
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}


class Postgres(Service):
    """As durable as PostgreSQL is by default. `settings` change that, as in `fsync="off"`."""

    _STOP = signal.SIGINT  # SIGTERM would wait for its clients to leave.

    def __init__(self, **settings: object) -> None:
        super().__init__()
        self._program = Path(POSTGRES.require()).resolve()
        self.url = self._url("postgres")
        self._settings = settings
        self._numbers = itertools.count(1)
        self._account = _not_root()

    def new_database(self, encoding: str = "UTF8") -> str:
        """Make an empty database, and return its URL."""
        name = f"parlour_{next(self._numbers)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return self._url(name)

    def _url(self, database: str) -> str:
        return f"postgresql://parlour@127.0.0.1:{self.port}/{database}"

    def _prepare(self) -> None:
        flags = ["--username=parlour", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        made = subprocess.run(
            [self._program.with_name("initdb"), *flags, "--no-sync", "data"],
            cwd=self.folder,
            capture_output=True,
            timeout=PATIENCE,
            **self._account,
        )
        assert made.returncode == 0, made.stderr

    def _command(self) -> list[str]:
        where = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""}
        flags = [f"--{name}={value}" for name, value in (self._settings | where).items()]
        return [str(self._program), "-D", "data", *flags]

    def _answers(self) -> bool:
        try:
            psycopg.connect(self.url, connect_timeout=PATIENCE).close()
        except psycopg.OperationalError:
            return False
        return True


class PgBouncer(Service):
    """In front of `postgres`, it lends another connection for each transaction."""

    def __init__(self, postgres: Postgres) -> None:
        super().__init__()
        self._postgres = postgres
        self._account = _not_root()

    def new_database(self) -> str:
        return self._postgres.new_database().replace(f":{self._postgres.port}/", f":{self.port}/")

    def _prepare(self) -> None:
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._postgres.port} user=parlour\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )

    def _command(self) -> list[str]:
        return [PGBOUNCER.require(), "pgbouncer.ini"]


class Redis(Service):
    """It saves nothing, so a restart empties it."""

    def __init__(self) -> None:
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"

    def _prepare(self) -> None:
        (self.folder / "redis.conf").write_text(f'bind 127.0.0.1\nport {self.port}\nsave ""\n')

    def _command(self) -> list[str]:
        return [REDIS.require(), "./redis.conf"]


class Nginx(Service):
    """Serves `block`, the body of a `server` block without its `listen` line, at `url`."""

    def __init__(self, block: str) -> None:
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}/"
        self._block = block

    def _prepare(self) -> None:
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temp_paths = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        # As one process, so that it keeps our user and no worker can outlive it.
        (self.folder / "nginx.conf").write_text(
            f"""
            daemon off;
            master_process off;
            pid nginx.pid;
            error_log stderr;
            events {{}}
            http {{
                access_log off;
                {temp_paths}
                server {{
                    listen 127.0.0.1:{self.port};
                    {self._block}
                }}
            }}
            """
        )

    def _command(self) -> list[str]:
        return [NGINX.require(), "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]
