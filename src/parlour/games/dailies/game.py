"""A go at any of the three puzzles, put together as a `Game`. Its first event is `Began`."""

from parlour.games.dailies import rules
from parlour.games.dailies.commands import DailyCommand
from parlour.games.dailies.events import DailyEvent
from parlour.games.dailies.go import Go
from parlour.games.dailies.views import DailyView, public_view
from parlour.games.game import Game, Types
from parlour.games.wobble.crossword.commands import GuessDraft, SumPreview
from parlour.games.wobble.review.crossword import review_crossword
from parlour.games.wobble.review.views import Review
from parlour.words.lexicon import EVERYDAY

DAILY = Game(
    kind="daily",
    code_length=24,
    types=Types(
        command=DailyCommand,
        event=DailyEvent,
        draft=GuessDraft,
        preview=SumPreview,
        public_view=DailyView,
        private_view=None,
        review=Review,
    ),
    initial=Go(),
    decide=rules.decide,
    advance=rules.advance,
    evolve=Go.after,
    moment=Go.moment,
    wake_at=lambda _go, _table: None,
    public_view=public_view,
    private_view=lambda _go, _table, _player: None,
    draft=rules.read_draft,
    review=lambda go, lexicon: review_crossword(go.crossword, lexicon, EVERYDAY),
    result=lambda go: go.finished.result if go.finished else None,
)
