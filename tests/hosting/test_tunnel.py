"""Inviting distant friends, with a stand-in for cloudflared. A test plays the tunnel's visitors."""

import httpx
import psutil
import pytest

from tests.support.server import Server, wait_until
from tests.support.stand_ins import FRIENDS, OFFLINE, OPENED, StandIn

PUBLIC = "https://party.example/games/"


@pytest.fixture
def cloudflared(tmp_path):
    return StandIn(tmp_path / "cloudflared", OPENED, stays=True)


def serving(cloudflared, *flags):
    environment = {"PARLOUR_CLOUDFLARED": str(cloudflared.path)}
    return Server(cloudflared.path.parent, "--public-url", PUBLIC, *flags, env=environment)


def sharing(server, state):
    def look():
        found = server.as_owner("GET", "server").json()["sharing"]
        return found["state"] == state and found

    return wait_until(look, f"sharing to be {state}")


def link(server):
    return server.http.post("api/links", json={"path": "join/ABCD"}).json()["url"]


def test_links_follow_the_tunnel_and_come_back(cloudflared):
    with serving(cloudflared) as server:
        assert (sharing(server, "off")["problem"], cloudflared.calls) == (None, [])
        for _ in range(2):
            server.as_owner("PUT", "sharing", json={"on": True})
        assert sharing(server, "on")["address"] == FRIENDS
        assert (link(server), len(cloudflared.calls)) == (f"{FRIENDS}join/ABCD", 1)

        stopped = server.as_owner("PUT", "sharing", json={"on": False}).json()["sharing"]
        assert stopped == {"state": "off", "address": None, "problem": None}
        assert not psutil.pid_exists(cloudflared.call(1)[0])
        assert link(server) == f"{PUBLIC}join/ABCD"

        server.as_owner("PUT", "sharing", json={"on": True})
        sharing(server, "on")
        psutil.Process(cloudflared.call(2)[0]).kill()
        assert "has stopped" in sharing(server, "off")["problem"]
        assert link(server) == f"{PUBLIC}join/ABCD"

        cloudflared.behave(OFFLINE)
        server.as_owner("PUT", "sharing", json={"on": True})
        assert sharing(server, "off")["problem"].endswith("no such host")

        cloudflared.path.unlink()
        missing = server.as_owner("PUT", "sharing", json={"on": True}).json()["sharing"]
        assert "Install it from" in missing["problem"]


def test_friends_reach_the_games_but_never_the_console_or_the_metrics(cloudflared):
    with serving(cloudflared, "--share") as server:
        wait_until(lambda: f"Distant friends can go to {FRIENDS}" in server.log, "the address")
        pid, (*_, flag, origin) = cloudflared.call(1)
        assert (flag, origin.startswith("http://127.0.0.1:")) == ("--url", True)
        # Even with the secret, and with no header to show where it came from.
        owner = {"Authorization": f"Bearer {server.secret}"}
        with httpx.Client(base_url=origin, headers=owner, trust_env=False) as friend:
            assert friend.post("api/rooms", json={"game": "wobble"}).is_success
            assert friend.get("api/network").json()["addresses"] == []
            for path in "metrics", "host", "api/host/rooms", "api/host/backup":
                assert server.http.get(path, headers=owner).is_success
                for prefix in "", "games/":
                    assert friend.get(prefix + path).status_code in (403, 404)
        assert server.stop() == 0
        assert not psutil.pid_exists(pid)
