"""Whole evenings of random taps, dropped phones and restarts, which no room may trip over."""

import logging
from random import Random

import pytest

from tests.support.evening import SHORT_GAMES, Evening

pytestmark = pytest.mark.anyio

STEPS = 200


@pytest.mark.parametrize("seed", range(3))
async def test_a_room_stays_sound_whatever_its_phones_do(node, caplog, seed):
    random = Random(seed)
    code = await node.create(random.choice(list(SHORT_GAMES)))
    evening = Evening(node, code, await node.watch(code), random)
    for _ in range(STEPS):
        await evening.step()
        evening.check()
        assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
