"""Words that the dictionary refused, and what follows when the host allows one."""

from msgspec.structs import replace

from parlour.games.game import Context
from parlour.games.letters_numbers.model.events import Rejudged
from parlour.games.letters_numbers.model.state import State
from parlour.games.letters_numbers.rules.scoring.judging import judge


def refused(state: State) -> set[str]:
    """The words of this game that would have scored, if only the dictionary had them."""
    results = (result for each in state.rounds if each.reveal for result in each.reveal.results)
    return {result.text for result in results if result.unlisted and result.text}


def rejudge(state: State, context: Context) -> list[Rejudged]:
    """Score the round on show again, if the verdict on one of its words has changed."""
    round_ = state.round
    if round_ is None or round_.reveal is None or round_.kind != "letters":
        return []
    before = {result.player: result.unlisted for result in round_.reveal.results}
    # Whoever has left since the reveal keeps their place in it.
    reveal = judge(replace(state, seats=tuple(before)), round_, context.lexicon)
    changed = any(result.unlisted != before[result.player] for result in reveal.results)
    return [Rejudged(reveal)] if changed else []
