import re

import pytest

from parlour.web import pages

pytestmark = pytest.mark.anyio


async def builds(node):
    """The build that a page is told that it is, and the one that a socket is told is current."""
    page = (await node.http.get("tv/BCDF")).text
    (pong,) = await (await node.connect(await node.create("wobble"))).send("ping")
    return re.search(r'<meta name="build" content="(\w+)">', page)[1], pong["build"]


async def test_a_page_and_a_pong_name_the_same_build_until_it_changes(node, tmp_path, monkeypatch):
    old, current = await builds(node)
    assert old == current
    upgraded = tmp_path / "index.html"
    upgraded.write_text(pages._INDEX.read_text().replace(".js", "-2.js"))
    monkeypatch.setattr(pages, "_INDEX", upgraded)
    new, current = await builds(node)
    assert old != new == current
