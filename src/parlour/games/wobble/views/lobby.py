"""The lobby's advice: its presets, and which way a choice of options leans."""

from math import log2

from parlour.games.crossword.vocabulary import Vocabulary
from parlour.games.wobble.model.options import Options, Skill
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.casebook.opening import case_options
from parlour.games.wobble.rules.presets import even_as
from parlour.games.wobble.views.shapes import LeanView, PresetView

# Roughly what each option adds to the log-odds that a casual team wins, in simulated games.
_EDGE_BY_PACE = {
    (1, 1): -3.1,
    (1, 2): -3.7,
    (2, 1): 0.1,
    (2, 2): -2.6,
    (3, 1): 1.3,
    (3, 2): -1.6,
    (3, 3): -2.8,
}
"""By the guesses and the words in a round."""
_EDGE_WHEN_OUTPACED = -4.0
"""An estimate for four words a round, which no casual team keeps up with."""
_EDGE_BY_SKILL: dict[Skill, float] = {"rookie": 0, "crafty": -0.5, "fiendish": -1.0}
_EDGE_BY_VOCABULARY: dict[Vocabulary, float] = {
    "everyday": 0,
    "well-read": -0.6,
    "every-word": -1.7,
}
_EDGE_BY_DOUBLED_TARGET = 1.4
_EDGE_BY_HEAD_START = -0.08
_CLEAR_EDGE = 0.6
"""About 65 wins in 100."""


def presets(options: Options, detectives: int) -> tuple[PresetView, ...]:
    """The presets for a table of this size."""
    house, even = Options().played_as(options), even_as(options, detectives)
    return (
        PresetView(
            id="house",
            name="House rules",
            text="The original game. A good team wins it quickly.",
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


def casebook_preset(state: State) -> PresetView:
    return PresetView(
        id="casebook",
        name="The Casebook",
        text="Named cases against five villains. Each is set from how your last one went.",
        options=case_options(state, state.options),
        chosen=state.options.casebook,
    )


def lean(options: Options, detectives: int) -> LeanView:
    """The side that these options favour at a table of this size, for a casual team."""
    if options.casebook:
        return LeanView(None, "The Casebook aims to give this table a close chase.")
    guesses = options.guesses_for(detectives)
    edge = (
        _EDGE_BY_PACE.get((guesses, options.words_for(2, guesses)), _EDGE_WHEN_OUTPACED)
        + _EDGE_BY_SKILL[options.skill]
        + _EDGE_BY_VOCABULARY[options.vocabulary]
        + _EDGE_BY_DOUBLED_TARGET * log2((options.target - options.head_start) / Options().target)
        + _EDGE_BY_HEAD_START * options.head_start
    )
    powers = _powers_note(detectives) if options.powers else ""
    if edge >= _CLEAR_EDGE:
        return LeanView("detectives", f"These options favour the detectives.{powers}")
    if edge <= -_CLEAR_EDGE:
        return LeanView("mastermind", f"These options favour the mastermind.{powers}")
    return LeanView(None, f"A casual team has a fair chance, and a sharp one should win.{powers}")


def _powers_note(detectives: int) -> str:
    helped = "the mastermind against a small team" if detectives <= 2 else "a team of this size"
    return f" Powers give a little help to {helped}."
