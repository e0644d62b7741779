import asyncio
import json

import pytest

from parlour.rooms.model.screen import Public, Screen
from parlour.web.protocol import AckFrame
from parlour.web.socket.outbox import Outbox

pytestmark = pytest.mark.anyio


class Line:
    """Stands where the transport of a socket that is not reading would."""

    def __init__(self):
        self.sent = []
        self.hung_up = None
        self.drain = None

    def when_writable(self, send):
        self.drain = send

    def send_texts(self, messages):
        self.sent += map(json.loads, messages)

    def hang_up(self, reason, code):
        self.hung_up = reason.code


async def test_a_slow_reader_gets_every_ack_but_only_the_newest_view_and_drafts():
    line = Line()
    outbox = Outbox(line)
    for number in range(100):
        outbox.show(Screen(Public({"round": number}), {}))
        outbox.show_draft(f"p{number % 2}", b"%d" % number)
        outbox.answer(AckFrame(number))
        await asyncio.sleep(0)
    line.drain()
    assert line.sent == [
        *({"type": "ack", "id": number} for number in range(100)),
        {"type": "view", "view": {"round": 99}},
        {"type": "draft", "player": "p0", "draft": 98},
        {"type": "draft", "player": "p1", "draft": 99},
    ]


async def test_a_socket_that_never_reads_its_answers_is_cut_off():
    line = Line()
    outbox = Outbox(line)
    for number in range(1000):
        outbox.answer(AckFrame(number))
    assert line.hung_up == "not_reading"
