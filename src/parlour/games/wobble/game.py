"""Wobble Mysteries, put together as a `Game`."""

from random import Random

from parlour.games.commands import Command
from parlour.games.game import Computers, Game, Types
from parlour.games.table import PlayerId
from parlour.games.wobble import house, pace, rounds, rules, seating, showing, team
from parlour.games.wobble.commands import Draft, Preview, WobbleCommand
from parlour.games.wobble.events import WobbleEvent
from parlour.games.wobble.evolution import evolve
from parlour.games.wobble.powers import pool
from parlour.games.wobble.review.crossword import review_crossword
from parlour.games.wobble.review.views import Review
from parlour.games.wobble.search.index import TIERS, index_everyday_words
from parlour.games.wobble.seats import MAX_DETECTIVES
from parlour.games.wobble.state import State
from parlour.games.wobble.views import MastermindView, TableView
from parlour.words.lexicon import Lexicon


def _think(
    seat: PlayerId,
    public: TableView,
    private: MastermindView | None,
    lexicon: Lexicon,
    random: Random,
) -> Command:
    if private is None:
        return team.choose(seat, public, lexicon, random)
    return house.choose(public, private, lexicon, random)


def _review(state: State, lexicon: Lexicon) -> Review:
    return review_crossword(state.crossword, lexicon, TIERS[state.options.vocabulary])


def _warm(lexicon: Lexicon) -> None:
    index_everyday_words(lexicon)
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
    create=rules.create,
    decide=rules.decide,
    advance=rules.advance,
    evolve=evolve,
    moment=State.moment,
    wake_at=rounds.overdue_at,
    public_view=showing.public_view,
    private_view=showing.private_view,
    draft=rules.read_draft,
    computers=Computers(
        strengths=team.STRENGTHS, seats=MAX_DETECTIVES, next_turn=pace.next_turn, think=_think
    ),
    guardians=seating.guardians,
    review=_review,
    warm=_warm,
)
