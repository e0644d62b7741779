"""Practice at Letters & Numbers, assembled for a room and for the server to offer."""

from dataclasses import replace
from functools import partial
from typing import get_args

from parlour.games.drill import Practice
from parlour.games.game import Game
from parlour.games.letters_numbers.game import LETTERS_NUMBERS as TABLE
from parlour.games.letters_numbers.model.options import RoundKind
from parlour.games.letters_numbers.practice import rules, views
from parlour.games.letters_numbers.practice.model import Drill, DrillEvent, evolve

LETTERS_NUMBERS_DRILL: Game[Drill] = Game(
    kind="letters-numbers-practice",
    code_length=24,
    types=replace(TABLE.types, event=DrillEvent, public_view=views.DrillView),
    initial=Drill(),
    endless=True,
    carry_over=rules.carry_over,
    decide=rules.decide,
    advance=rules.advance,
    evolve=evolve,
    moment=rules.moment,
    wake_at=rules.wake_at,
    public_view=views.public_view,
    private_view=lambda drill, table, player: TABLE.private_view(drill.state, table, player),
    placings=lambda _drill, _table: (),
    draft=lambda drill, player, entry, context: TABLE.draft(drill.state, player, entry, context),
    warm=TABLE.warm,
)

LETTERS_NUMBERS_PRACTICE = tuple(
    Practice(kind=kind, game=LETTERS_NUMBERS_DRILL, begin=partial(rules.begin, kind))
    for kind in get_args(RoundKind)
)
