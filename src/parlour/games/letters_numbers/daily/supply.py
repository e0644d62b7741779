"""The Letters & Numbers daily, assembled for a room and for the server to offer."""

from dataclasses import replace

from parlour.games.daily import Daily
from parlour.games.game import Game
from parlour.games.letters_numbers.daily import making, rules, views
from parlour.games.letters_numbers.daily.model import Go, GoEvent, Points, Puzzle, evolve
from parlour.games.letters_numbers.game import LETTERS_NUMBERS as TABLE
from parlour.games.letters_numbers.solo import rounds

LETTERS_NUMBERS_GO: Game[Go] = Game(
    kind="letters-numbers-daily",
    code_length=24,
    types=replace(TABLE.types, event=GoEvent, public_view=views.DailyRoundsView),
    initial=Go(),
    decide=lambda go, player, command, context: rounds.decide(go.state, player, command, context),
    advance=rules.advance,
    evolve=evolve,
    moment=lambda go: go.state.moment(),
    wake_at=rules.wake_at,
    public_view=views.public_view,
    private_view=lambda go, table, player: TABLE.private_view(go.state, table, player),
    placings=lambda go, table: TABLE.placings(go.state, table),
    feats=lambda go: TABLE.feats(go.state),
    outcome=rules.outcome,
    draft=lambda go, player, entry, context: TABLE.draft(go.state, player, entry, context),
    warm=TABLE.warm,
)

LETTERS_NUMBERS_DAILY = Daily(
    kind=views.KIND,
    title="Letters & Numbers",
    game=LETTERS_NUMBERS_GO,
    puzzle=Puzzle,
    result=Points,
    summary=views.Scores,
    suits=making.suits,
    make=making.make,
    begin=rules.begin,
    summarise=views.count_scores,
)
