"""Room codes, and the unguessable strings that stand for seats, rooms and replays."""

import re
import secrets
from random import Random

from parlour.words.lists import read_list

ALPHABET = "BCDFGHJKLMNPQRSTVWXZ"


def draw_code(length: int, random: Random) -> str:
    """A code that spells nothing rude. It may be in use."""
    fragments = read_list("code-fragments")
    while True:
        code = "".join(random.choices(ALPHABET, k=length))
        if not any(fragment in code for fragment in fragments):
            return code


def read_code(typed: str) -> str:
    """The code that was meant, whatever its case, spaces and dashes."""
    return re.sub(r"[\W_]", "", typed).upper()


def new_id() -> str:
    return secrets.token_urlsafe(12)


def new_token() -> str:
    return secrets.token_urlsafe(24)
