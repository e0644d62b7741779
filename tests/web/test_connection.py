"""A connection on a fake clock, over a transport that only records."""

import json
from unittest.mock import Mock

import pytest

from parlour.millis import MINUTE
from parlour.web.socket.connection import Connection
from tests.support.frames import frame


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("said", "dismissed"),
    [
        (frame("ping"), True),
        (frame("join", token="nobody's"), True),
        (frame("join", name="Ann"), False),
        (frame("watch"), False),
    ],
)
async def test_a_socket_has_two_minutes_to_get_in(node, said, dismissed):
    sent = []
    transport = Mock(when_writable=lambda send: send(), send_texts=sent.extend)
    room = await node.directory.enter(await node.create("wobble"))
    Connection(node.site, None, transport, room).receive(said.encode())

    await node.clock.run_for(2 * MINUTE - 1)
    assert sent
    transport.close.assert_not_called()

    await node.clock.run_for(1)
    assert (json.loads(sent[-1]).get("code") == "never_joined") == dismissed
    assert transport.close.called == dismissed
