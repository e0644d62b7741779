"""A go at any of the three puzzles, put together as a `Game`. Its first event is `Began`."""

from parlour.games.crossword.model.commands import SumPreview
from parlour.games.crossword.review.build import review_crossword
from parlour.games.crossword.review.shapes import Review
from parlour.games.dailies.model.commands import DailyCommand, DeskDraft
from parlour.games.dailies.model.events import DailyEvent
from parlour.games.dailies.model.evolve import evolve
from parlour.games.dailies.model.state import Go
from parlour.games.dailies.rules.advance import advance
from parlour.games.dailies.rules.decide import decide, read_draft
from parlour.games.dailies.rules.placings import outcome, placings
from parlour.games.dailies.views.build import public_view
from parlour.games.dailies.views.shapes import DailyView
from parlour.games.game import Game, Types
from parlour.words.lexicon import EVERYDAY

DAILY = Game(
    kind="daily",
    code_length=24,
    types=Types(
        command=DailyCommand,
        event=DailyEvent,
        draft=DeskDraft,
        preview=SumPreview,
        public_view=DailyView,
        private_view=None,
        review=Review,
    ),
    initial=Go(),
    decide=decide,
    advance=advance,
    evolve=evolve,
    moment=Go.moment,
    wake_at=lambda _go, _table: None,
    public_view=public_view,
    private_view=lambda _go, _table, _player: None,
    placings=placings,
    outcome=outcome,
    draft=read_draft,
    review=lambda go, lexicon: review_crossword(go.crossword, lexicon, EVERYDAY),
)
