"""Letters & Numbers, put together as a `Game`."""

from parlour.games.game import Appeals, Computers, Game, Types
from parlour.games.letters_numbers.model.commands import AnyCommand
from parlour.games.letters_numbers.model.events import AnyEvent
from parlour.games.letters_numbers.model.evolve import evolve
from parlour.games.letters_numbers.model.state import State
from parlour.games.letters_numbers.model.strengths import STRENGTHS
from parlour.games.letters_numbers.players.pace import next_turn
from parlour.games.letters_numbers.players.think import think
from parlour.games.letters_numbers.puzzles import conundrum
from parlour.games.letters_numbers.puzzles.anagrams import index_anagrams
from parlour.games.letters_numbers.rules.advance import advance, reseat, wake_at
from parlour.games.letters_numbers.rules.decide import decide, read_draft
from parlour.games.letters_numbers.rules.entry import EntryDraft, Preview
from parlour.games.letters_numbers.rules.feats import feats
from parlour.games.letters_numbers.rules.placings import placings
from parlour.games.letters_numbers.rules.scoring import appeals
from parlour.games.letters_numbers.rules.setting_up import carry_over, create
from parlour.games.letters_numbers.rules.tiles import pack_words
from parlour.games.letters_numbers.views.build import private_view, public_view
from parlour.games.letters_numbers.views.shapes import PrivateView, PublicView
from parlour.millis import SECOND
from parlour.words.lexicon import Lexicon

_MOST_COMPUTERS = 19


def _warm(lexicon: Lexicon) -> None:
    index_anagrams(lexicon)
    conundrum.fair_words(lexicon)


LETTERS_NUMBERS = Game(
    kind="letters-numbers",
    code_length=6,
    types=Types(
        command=AnyCommand,
        event=AnyEvent,
        draft=EntryDraft,
        preview=Preview,
        public_view=PublicView,
        private_view=PrivateView,
    ),
    initial=State(),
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
    draft=read_draft,
    computers=Computers(
        strengths=tuple(STRENGTHS),
        seats=_MOST_COMPUTERS,
        next_turn=next_turn,
        think=think,
    ),
    appeals=Appeals(refused=appeals.refused, rejudge=appeals.rejudge),
    pack_uses=(pack_words.HIDDEN, pack_words.SCRAMBLED),
    demonstration=42 * SECOND,
    warm=_warm,
)
