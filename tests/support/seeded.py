"""`python seeded.py SEED ARGUMENTS` is `parlour ARGUMENTS`, but deals alike in every room and run.

Codes, tokens and the dailies stay unpredictable.
"""

import sys
from functools import cache
from random import Random

from parlour.cli import main
from parlour.rooms.live.room import Room


def deal_by(seed):
    @cache
    def source(_room, moment):
        """One for each stage of a round, so that a race in one changes no deal in a later one."""
        return Random(f"{seed} {moment.match} {moment.round} {moment.stage}")

    async def begin(room, unseeded=Room.begin):
        step = await unseeded(room)
        step.random = source(room.id, step.match.moment)
        return step

    Room.begin = begin


if __name__ == "__main__":
    deal_by(sys.argv.pop(1))
    main()
