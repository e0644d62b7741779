"""Letters & Numbers, assembled for a room."""

from parlour.games.game import Computers, Context, Drafted, Game, Types
from parlour.games.letters_numbers import computers, conundrum, flow, rules, views
from parlour.games.letters_numbers.commands import AnyCommand
from parlour.games.letters_numbers.entry import Entry, Preview, preview
from parlour.games.letters_numbers.events import AnyEvent
from parlour.games.letters_numbers.state import SEATS, State, evolve, moment
from parlour.games.letters_numbers.strengths import STRENGTHS
from parlour.games.table import PlayerId


def _draft(state: State, player: PlayerId, entry: Entry, context: Context) -> Drafted:
    round_ = rules.round_to_answer(state, player, context)
    return Drafted(public=False, preview=preview(entry.text, round_))


LETTERS_NUMBERS = Game(
    kind="letters-numbers",
    code_length=6,
    types=Types(
        command=AnyCommand,
        event=AnyEvent,
        draft=Entry,
        preview=Preview,
        public_view=views.PublicView,
        private_view=views.PrivateView,
    ),
    initial=State(),
    create=rules.create,
    decide=rules.decide,
    advance=flow.advance,
    evolve=evolve,
    moment=moment,
    wake_at=flow.wake_at,
    public_view=views.public_view,
    private_view=views.private_view,
    draft=_draft,
    computers=Computers(
        strengths=tuple(STRENGTHS),
        seats=SEATS - 1,
        next_turn=computers.next_turn,
        think=computers.think,
    ),
    warm=conundrum.fair_words,
)
