"""What has just happened in public, so that screens can animate and announce it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.crossword.model.card_ids import CardId, PowerId
from parlour.games.table import PlayerId

Kind: TypeAlias = Literal[
    "laid",
    "guessed",
    "cracked",
    "cascade",
    "passed",
    "team_passed",
    "power",
    "bonus",
    "charge",
    "stepped_away",
    "replaced",
    "returned",
]


class Happening(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One public happening. `id` rises by one with each, and `kind` says which fields it has.

    - `laid`: the new `sheets` and their `points`.
    - `guessed`: the `player`, and the sheet in `sheets`; the guess is that sheet's newest.
    - `cracked` by a guess, or `cascade` for free: the `sheets` and the team's `points`.
    - `passed` (the mastermind) and `team_passed`: the `player`.
    - `power`: the `player`, the `power`, and any sheet or `letter` that it was used on.
    - `bonus`: the `card` and its banked `points`.
    - `charge`: `points` charges earned by `card`, or with no card, by a guess that all missed.
    - `stepped_away`, `replaced` and `returned`: the `player` whose chair it is.
    """

    id: int = 0
    kind: Kind
    player: PlayerId | None = None
    sheets: tuple[int, ...] = ()
    points: int = 0
    power: PowerId | None = None
    card: CardId | None = None
    letter: str | None = None
