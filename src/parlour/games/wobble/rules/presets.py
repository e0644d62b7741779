"""The options of an Even match."""

from msgspec.structs import replace

from parlour.games.wobble.model.options import Options

_EVEN_MATCH_BY_GUESSES = {
    2: Options(skill="fiendish", words="per-guess", board=15, target=52),
    # With a word for each guess, three sharp guesses win either at once or nearly always.
    3: Options(skill="fiendish", words=4, board=15, target=128),
}
_EVEN_TARGET_WITH_POWERS = {1: 70, 2: 52, 3: 106, 4: 92}
"""By the number of detectives: each one's card adds a trigger, and so more charges."""


def even_match(detectives: int, *, powers: bool = False) -> Options:
    """The options that give a sharp team of this size about three wins in five."""
    options = _EVEN_MATCH_BY_GUESSES[Options().guesses_for(detectives)]
    if powers:
        return replace(options, powers=True, target=_EVEN_TARGET_WITH_POWERS[max(detectives, 1)])
    return options


def kept_even(before: Options, after: Options, detectives: int) -> Options:
    """The options `after` a change; but an Even match stays even if only powers were switched."""
    was_even = before == even_match(detectives, powers=before.powers)
    if was_even and after == replace(before, powers=after.powers):
        return even_match(detectives, powers=after.powers)
    return after
