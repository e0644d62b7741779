"""The sharp team: which sheet to go for, and with what."""

from collections.abc import Sequence
from functools import cache
from heapq import nlargest
from typing import NamedTuple

from parlour.games.crossword.board import Square
from parlour.games.crossword.search.effort import guesses_needed
from parlour.games.wobble.players.team.attacks import Attack, find_attacks
from parlour.games.wobble.players.team.leads import Lead

_CLOSE_LOOKS = 2
"""The leads that are worked out in full before an ordinary guess."""
_FINISHERS = 5
"""The leads that are worked out in full when the gap could be closed this turn."""
_KNOCK_ON = 0.5
"""The share of a crossing word's reward that is put down to learning its letters."""
_WORTH_A_DASH = 0.45
"""The chance of winning this turn at which the team stops playing for later ones."""


class Plan(NamedTuple):
    """The sheet to go for, and how."""

    lead: Lead
    attack: Attack


def plan(leads: Sequence[Lead], gap: int, guesses: int, *, last_round: bool) -> Plan | None:
    """The best use of the next guess, for a team so many points behind with so many guesses left.

    None means that no lead needs a guess: each is fully proved, and will crack by itself.
    """
    unproved = [lead for lead in leads if lead.open_squares]
    if not unproved:
        return None
    attacks = cache(find_attacks)
    prizes = {lead: _prize(lead, unproved) for lead in unproved}
    effort = {lead: guesses_needed(lead.doubt, len(lead.open_squares)) for lead in unproved}
    ranked = nlargest(_FINISHERS, unproved, key=lambda lead: prizes[lead] / effort[lead])

    if last_round or _within_reach(ranked, effort, leads, gap, guesses):
        decisive = [lead for lead in unproved if _earned(leads, lead.open_squares) >= gap]
        finishers = dict.fromkeys(ranked + sorted(decisive, key=effort.__getitem__)[:2])
        plans = [Plan(lead, attack) for lead in finishers for attack in attacks(lead)]
        chance, finish = _Finish(leads, plans, gap).best(guesses, frozenset())
        if finish and (last_round or chance >= _WORTH_A_DASH):
            return finish

    quickest = [Plan(lead, attacks(lead)[0]) for lead in ranked[:_CLOSE_LOOKS]]
    return max(quickest, key=lambda each: prizes[each.lead] / each.attack.guesses)


class _Finish:
    """The chance of closing the gap this turn, taking sheets one after another."""

    def __init__(self, leads: Sequence[Lead], plans: Sequence[Plan], gap: int) -> None:
        self._leads = leads
        self._plans = plans
        self._gap = gap
        self._known: dict[tuple[int, frozenset[Square]], tuple[float, Plan | None]] = {}

    def best(self, guesses: int, proved: frozenset[Square]) -> tuple[float, Plan | None]:
        """The chance once these squares are proved, and the plan to follow if one is needed."""
        if (guesses, proved) not in self._known:
            self._known[guesses, proved] = self._search(guesses, proved)
        return self._known[guesses, proved]

    def _search(self, guesses: int, proved: frozenset[Square]) -> tuple[float, Plan | None]:
        if _earned(self._leads, proved) >= self._gap:
            return 1, None
        highest, chosen = 0.0, None
        for each in self._plans if guesses else ():
            if not each.lead.open_squares <= proved:
                then = proved | each.lead.open_squares
                chance = so_far = 0.0
                for spent, within in enumerate(each.attack.within[:guesses], start=1):
                    chance += (within - so_far) * self.best(guesses - spent, then)[0]
                    so_far = within
                if chance > highest:
                    highest, chosen = chance, each
        return highest, chosen


def _earned(leads: Sequence[Lead], proved: frozenset[Square]) -> int:
    """What the team is paid by the end of the turn if these squares are proved."""
    return sum([lead.reward for lead in leads if lead.open_squares <= proved])


def _prize(target: Lead, leads: Sequence[Lead]) -> float:
    """What a crack pays, with the sheets that it finishes and a share of those that it helps."""
    prize = 0.0
    for lead in leads:
        share = len(lead.open_squares & target.open_squares) / len(lead.open_squares)
        prize += lead.reward * (1 if share == 1 else _KNOCK_ON * share)
    return prize


def _within_reach(
    ranked: Sequence[Lead], effort: dict[Lead, float], leads: Sequence[Lead], gap: int, guesses: int
) -> bool:
    """Whether a fair run of luck would close the gap this turn."""
    likely = [lead.open_squares for lead in ranked if effort[lead] <= guesses + 0.5]
    return _earned(leads, frozenset().union(*likely)) >= gap
