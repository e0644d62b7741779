"""Letters & Numbers, assembled for a room."""

from parlour.games.game import Appeals, Computers, Context, Drafted, Game, Types
from parlour.games.letters_numbers.model.commands import AnyCommand
from parlour.games.letters_numbers.model.events import AnyEvent
from parlour.games.letters_numbers.model.evolve import evolve
from parlour.games.letters_numbers.model.state import State, moment
from parlour.games.letters_numbers.model.strengths import STRENGTHS
from parlour.games.letters_numbers.players.pace import next_turn
from parlour.games.letters_numbers.players.think import think
from parlour.games.letters_numbers.puzzles import conundrum
from parlour.games.letters_numbers.rules import appeals, pack_words
from parlour.games.letters_numbers.rules.advance import advance, reseat, wake_at
from parlour.games.letters_numbers.rules.decide import decide, round_to_answer
from parlour.games.letters_numbers.rules.entry import Entry, Preview, preview
from parlour.games.letters_numbers.rules.feats import feats
from parlour.games.letters_numbers.rules.placings import placings
from parlour.games.letters_numbers.rules.setting_up import carry_over, create
from parlour.games.letters_numbers.views.build import private_view, public_view
from parlour.games.letters_numbers.views.shapes import PrivateView, PublicView
from parlour.games.table import PlayerId
from parlour.millis import SECOND

_MOST_COMPUTERS = 19


def _draft(state: State, player: PlayerId, entry: Entry, context: Context) -> Drafted:
    round_ = round_to_answer(state, player, context)
    return Drafted(public=False, preview=preview(entry.text, round_))


LETTERS_NUMBERS = Game(
    kind="letters-numbers",
    code_length=6,
    types=Types(
        command=AnyCommand,
        event=AnyEvent,
        draft=Entry,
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
    moment=moment,
    wake_at=wake_at,
    public_view=public_view,
    private_view=private_view,
    placings=placings,
    feats=feats,
    draft=_draft,
    computers=Computers(
        strengths=tuple(STRENGTHS),
        seats=_MOST_COMPUTERS,
        next_turn=next_turn,
        think=think,
    ),
    appeals=Appeals(refused=appeals.refused, rejudge=appeals.rejudge),
    pack_uses=(pack_words.HIDDEN, pack_words.SCRAMBLED),
    demonstration=42 * SECOND,
    warm=conundrum.fair_words,
)
