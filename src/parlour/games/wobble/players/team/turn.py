"""A computer team's next command."""

from collections.abc import Sequence
from random import Random
from typing import Literal, TypeAlias

from parlour.games.commands import Command
from parlour.games.crossword.model.commands import Guess, Pass
from parlour.games.crossword.search.candidates import candidates
from parlour.games.crossword.search.casual import casual_guess
from parlour.games.crossword.search.facts import all_facts, glance, plain_facts
from parlour.games.crossword.vocabulary import TIERS
from parlour.games.table import PlayerId
from parlour.games.wobble.players.team import sharp
from parlour.games.wobble.players.team.charges import Quarry, purchase
from parlour.games.wobble.players.team.glimpses import with_glimpses
from parlour.games.wobble.players.team.leads import find_leads
from parlour.games.wobble.views.shapes import TableView
from parlour.words.lexicon import Lexicon

Strength: TypeAlias = Literal["novice", "casual", "keen", "sharp"]
STRENGTHS: tuple[Strength, ...] = ("casual", "sharp")
"""Those that can be given a seat at a real table."""

_NOVICE_LAPSES = 1 / 3


def choose(seat: PlayerId, public: TableView, lexicon: Lexicon, random: Random) -> Command:
    """A legal command for a computer detective on the team's turn, at the seat's own strength.

    It is a power or a showable guess, or a pass if there is no such guess to make.
    """
    is_sharp = any(each.id == seat and each.computer == "sharp" for each in public.players)
    return choose_together([seat], "sharp" if is_sharp else "casual", public, lexicon, random)[1]


def choose_together(
    seats: Sequence[PlayerId],
    strength: Strength,
    public: TableView,
    lexicon: Lexicon,
    random: Random,
) -> tuple[PlayerId, Command]:
    """As `choose`, for detectives who confer: the command, and which of them is to send it."""
    tier = TIERS[public.options.vocabulary]
    has_charges = public.powers is not None and public.powers.charges.detectives > 0
    if strength == "sharp" and (plan := _plan(public, lexicon, tier)):
        lead, guess = plan.lead, Guess(plan.lead.sheet.id, plan.attack.word)
        if not has_charges:
            return seats[0], guess
        quarry = Quarry(lead.sheet, lead.likely_words, lead.doubt)
        return purchase(seats, public, quarry, lexicon) or (seats[0], guess)

    reading = with_glimpses(all_facts if strength == "keen" else plain_facts, public)
    lapses = strength == "novice" and random.random() < _NOVICE_LAPSES
    hunch = casual_guess(public, lexicon, tier, random, glance if lapses else reading)
    if hunch is None or not has_charges:
        return seats[0], hunch or Pass()
    sheet = next(sheet for sheet in public.sheets if sheet.id == hunch.sheet)
    words = candidates(sheet, public, lexicon, tier, reading).words
    return purchase(seats, public, Quarry(sheet, words, len(words)), lexicon) or (seats[0], hunch)


def _plan(public: TableView, lexicon: Lexicon, tier: int) -> sharp.Plan | None:
    gap = public.scores.mastermind - public.scores.detectives
    leads = find_leads(public, lexicon, tier, with_glimpses(all_facts, public))
    return sharp.plan(leads, gap, public.guesses_left, last_round=public.last_round)
