"""The names by which commands, events and views refer to sides, cards and powers."""

from typing import Literal, TypeAlias

from parlour.games.table import PlayerId

HOUSE: PlayerId = "house"
"""The seat of the computer mastermind, which is not a member of the room."""

Side: TypeAlias = Literal["mastermind", "detectives"]

Ending: TypeAlias = Literal["caught", "escaped", "dead_game", "conceded"]

CardId: TypeAlias = Literal[
    "doctor_dee",
    "wordsmith",
    "mad_bomber",
    "senator_golden",
    "spider_queen",
    "inspector_stillwater",
    "professor_vane",
    "madame_sorrel",
    "doctor_quill",
    "scoop_malone",
    "constable_pike",
    "captain_marlin",
]

PoolPowerId: TypeAlias = Literal["background_check", "wiretap", "case_file"]

PowerId: TypeAlias = Literal[
    "transmute",
    "poison_pen",
    "demolition",
    "buy_a_headline",
    "spin",
    "patience",
    "expert_in_deduction",
    "spiritual_guidance",
    "autopsy",
    "tip_off",
    "door_to_door",
    "haul_in",
    PoolPowerId,
]

Needs: TypeAlias = Literal["nothing", "sheet", "square", "letter", "tiles", "blackmail", "swap"]
"""What must be chosen to use a power. `UsePower` says which fields carry each choice."""
