"""Wobble Mysteries, put together as a `Game`."""

from parlour.games.crossword.equipment import TODAYS_EQUIPMENT
from parlour.games.crossword.review.build import review_crossword
from parlour.games.crossword.review.shapes import Review
from parlour.games.crossword.search.index import index_everyday_words
from parlour.games.crossword.vocabulary import TIERS
from parlour.games.game import Computers, Context, Drafted, Game, Types
from parlour.games.table import PlayerId
from parlour.games.wobble.model.commands import Draft, LayDraft, Preview, WobbleCommand
from parlour.games.wobble.model.events import Equipped, WobbleEvent
from parlour.games.wobble.model.evolve import evolve
from parlour.games.wobble.model.seats import MAX_DETECTIVES
from parlour.games.wobble.model.state import State
from parlour.games.wobble.players import pace, team
from parlour.games.wobble.players.advice import suggest
from parlour.games.wobble.players.think import think
from parlour.games.wobble.rules import seat_changes
from parlour.games.wobble.rules.advance import advance, reseat, wake_at
from parlour.games.wobble.rules.decide import carry_over, create, decide, read_draft
from parlour.games.wobble.rules.deputies import deputies
from parlour.games.wobble.rules.feats import feats
from parlour.games.wobble.rules.pack_words import CROSSWORD
from parlour.games.wobble.rules.placings import placings
from parlour.games.wobble.rules.powers import pool
from parlour.games.wobble.rules.powers.figures import TODAYS_FIGURES
from parlour.games.wobble.views.build import private_view, public_view
from parlour.games.wobble.views.shapes import MastermindView, TableView
from parlour.millis import SECOND
from parlour.words.lexicon import Lexicon


def _read_draft(state: State, player: PlayerId, draft: Draft, context: Context) -> Drafted:
    if isinstance(draft, LayDraft) and draft.suggest:
        return suggest(state, player, draft.suggest, context)
    return read_draft(state, player, draft, context)


def _review(state: State, lexicon: Lexicon) -> Review:
    return review_crossword(state.crossword, lexicon, TIERS[state.options.vocabulary])


def _warm(lexicon: Lexicon) -> None:
    index_everyday_words(lexicon, TODAYS_EQUIPMENT.tile_set.points)
    pool.warm(lexicon)


WOBBLE = Game(
    kind="wobble",
    code_length=4,
    types=Types(
        command=WobbleCommand,
        event=WobbleEvent,
        draft=Draft,
        preview=Preview,
        public_view=TableView,
        private_view=MastermindView,
        review=Review,
    ),
    initial=State(),
    equipment=(Equipped(equipment=TODAYS_EQUIPMENT, figures=TODAYS_FIGURES),),
    create=create,
    carry_over=carry_over,
    decide=decide,
    advance=advance,
    reseat=reseat,
    evolve=evolve,
    moment=State.moment,
    wake_at=wake_at,
    public_view=public_view,
    private_view=private_view,
    placings=placings,
    feats=feats,
    draft=_read_draft,
    computers=Computers(
        strengths=team.STRENGTHS, seats=MAX_DETECTIVES, next_turn=pace.next_turn, think=think
    ),
    guardians=seat_changes.guardians,
    supporters=deputies,
    demonstration=58 * SECOND,
    pack_uses=(CROSSWORD,),
    review=_review,
    warm=_warm,
)
