"""The lobby's advice: its presets, and which way a choice of options leans."""

from msgspec.structs import replace

from parlour.games.wobble.options import Options
from parlour.games.wobble.views import LeanView, PresetView

_EVEN_MATCH_BY_GUESSES = {
    2: Options(skill="fiendish", words="per-guess", board=15, target=52),
    3: Options(skill="fiendish", words="per-guess", board=15, target=50),
}


def even_match(detectives: int) -> Options:
    """The options that give a sharp team of this size about three wins in five."""
    return _EVEN_MATCH_BY_GUESSES[Options().guesses_for(detectives)]


def presets(options: Options, detectives: int) -> tuple[PresetView, ...]:
    """The presets for a table of this size. Each leaves powers as they have been set."""
    house = Options(powers=options.powers)
    even = replace(even_match(detectives), powers=options.powers)
    return (
        PresetView(
            id="house",
            name="House rules",
            text="The usual game, and the one to start with.",
            options=house,
            chosen=options == house,
        ),
        PresetView(
            id="even",
            name="Even match",
            text="For experts: a sharp team wins about three in five, and a casual one rarely.",
            options=even,
            chosen=options == even,
        ),
    )


def lean(options: Options, detectives: int) -> LeanView:
    """The side that these options favour at a table of this size."""
    guesses = options.guesses_for(detectives)
    spare_guesses = guesses - options.words_for(2, guesses)
    if spare_guesses <= 0 or options.vocabulary == "every-word":
        return LeanView("mastermind", "These options favour the mastermind.")
    if spare_guesses > 1 or options.target > Options().target:
        return LeanView("detectives", "These options favour the detectives.")
    return LeanView(None, "A casual team has a fair chance, and a sharp one should win.")
