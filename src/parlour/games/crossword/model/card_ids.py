"""The names by which a clue or a happening credits a character card or a power."""

from typing import Literal, TypeAlias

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
