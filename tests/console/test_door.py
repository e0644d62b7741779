"""Nothing of the console opens without its secret, by any way in."""

import httpx
import pytest

from parlour.web.console.routes import ROUTES
from tests.support.command_line import parlour
from tests.support.manual import ROOT, blocks
from tests.support.programs.services import Nginx
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = "--public-url", "https://party.example/games/"
    with Server(tmp_path_factory.mktemp("server"), *flags) as running:
        yield running


@pytest.fixture(scope="module")
def proxied(server):
    (block,) = blocks(ROOT / "docs" / "server.md", "nginx")
    with Nginx(block.replace("http://127.0.0.1:8000/", server.url)) as nginx:
        yield f"{nginx.url}games/"


@pytest.fixture(params=["loopback", "sub-path", "proxy", "proxy, and the path twice"])
def way_in(request, server, proxied):
    home = proxied if "proxy" in request.param else server.url
    home += "games/" if "path" in request.param else ""
    with httpx.Client(base_url=home, trust_env=False) as client:
        yield client


def test_every_route_is_shut_without_the_secret(server, way_in):
    code, right = server.create_room("wobble"), f"Bearer {server.secret}"
    attempts = [
        {},
        {"Authorization": "Bearer"},
        {"Authorization": right[:-1]},
        {"Authorization": "Bearer ñ".encode()},
        {"Cookie": f"secret={server.secret}", "X-Forwarded-For": "127.0.0.1"},
        {"Authorization": right, "Origin": "https://elsewhere.example"},
    ]
    for route in ROUTES:
        path = route.path.format(code=code).lstrip("/")
        for method in route.methods:
            for headers in attempts:
                answer = way_in.request(method, path, headers=headers, json={"on": True})
                assert answer.status_code == 403, (method, path, headers)
        asked = way_in.options(path, headers={"Origin": "https://elsewhere.example"})
        assert "access-control-allow-origin" not in asked.headers
    rooms = way_in.get("api/host/rooms", headers={"Authorization": right}).json()["rooms"]
    assert code in [room["code"] for room in rooms]
    assert server.secret not in way_in.get("host").text


@pytest.mark.anyio
async def test_no_route_under_the_consoles_path_is_left_off_the_list(node):
    routes = [route for route in node._app.routes if route.path.startswith("/api/host")]
    assert routes == ROUTES
    assert (await node.http.get("api/host/rooms")).status_code == 403  # It has no secret yet.


@pytest.mark.parametrize("path", ["metrics", "games/metrics", "games/%6Detrics"])
def test_the_metrics_are_refused_through_the_proxy(server, proxied, path):
    assert server.http.get(path).is_success
    assert httpx.get(proxied + path, trust_env=False).status_code == 403
    if path.startswith("games/"):  # Whatever the proxy's own rules.
        assert server.http.get(path, headers={"X-Forwarded-For": "10.0.0.9"}).status_code == 403


def test_the_link_outlasts_a_restart_until_it_is_renewed(server):
    old = server.secret
    server.restart()
    assert parlour("console", "--data", server.data).out == f"{server.url}host#{old}\n"
    new = parlour("console", "--new", "--data", server.data).out.strip().partition("#")[2]
    for secret, status in (old, 403), (new, 200):
        headers = {"Authorization": f"Bearer {secret}"}
        assert server.http.get("api/host/rooms", headers=headers).status_code == status
    server.restart()
