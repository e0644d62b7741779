"""The last commit as a zip, started by the Mac's launcher, with the real pip and Deno."""

import pytest

from tests.support.downloads import MAC, Window, clicked_twice, download
from tests.support.playing import lose_a_match
from tests.support.server import free_port
from tests.support.stand_ins import StandIn

pytestmark = pytest.mark.slow


def test_a_download_is_set_up_once_and_then_plays_anywhere_without_the_internet(tmp_path, clients):
    folder, browser = download(tmp_path), StandIn(tmp_path / "browser")

    def window(name, folder, **env):
        env["BROWSER"] = str(browser.path)
        return Window(tmp_path / name, [folder / MAC], cwd="/", data=tmp_path / "data", env=env)

    offline = {"PIP_INDEX_URL": f"http://127.0.0.1:{free_port()}/", "PIP_RETRIES": "1"}
    with window("offline", folder, **offline) as failing:
        failing.wait_for("The internet cannot be reached")

    with clicked_twice(window("first", folder), window("second", folder)) as server:
        assert browser.call(2)[1] == [f"{server.url}host?then=home#{server.secret}"]
        assert any(sheet.get("definition") for sheet in lose_a_match(server, clients)["sheets"])

    with window("moved", folder.rename(tmp_path / "elsewhere"), **offline) as server:
        server.wait_until_serving()
        assert lose_a_match(server, clients)["phase"] == "over"
