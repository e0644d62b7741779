import json
import socket
import subprocess
import sys

import pytest

from tests.support.server import PATIENCE


def loadtest(*arguments):
    command = [sys.executable, "-m", "parlour", "loadtest", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def assert_one_line(result, cause):
    assert result.returncode != 0
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    assert cause in line


def test_it_stops_by_itself_and_reports_in_json(server):
    flags = ["--game=both", "--tables=2", "--seconds=1", "--rate=5", "--json"]
    report = json.loads(loadtest(server.url.rstrip("/"), *flags).stdout)
    assert (report["tables"], report["sockets"], report["seconds"]) == (2, 10, 1)
    assert 1 <= report["moves"] <= 5


def test_a_server_that_is_not_there_gets_one_line():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/"
        assert_one_line(loadtest(url), f"Cannot reach {url}: Connection refused.")


def test_a_page_that_is_not_the_home_page_gets_one_line(server):
    assert_one_line(loadtest(f"{server.url}elsewhere/"), "is not the home page")


@pytest.mark.parametrize(
    ("arguments", "cause"), [((), "Missing argument"), (("no scheme",), "should look like")]
)
def test_it_needs_a_url(arguments, cause):
    assert_one_line(loadtest(*arguments), cause)
