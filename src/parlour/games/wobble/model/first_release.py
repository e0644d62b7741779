"""The figures of every match that records none.

This is part of the stored format. Never change it, and never work it out from today's tables.
"""

from parlour.games.crossword.equipment import shared
from parlour.games.wobble.model.equipment import CardFigures, Figures

FIRST_FIGURES = shared(
    Figures(
        costs={
            "transmute": 1,
            "poison_pen": 1,
            "demolition": 3,
            "buy_a_headline": 2,
            "spin": 1,
            "patience": 4,
            "expert_in_deduction": 1,
            "spiritual_guidance": 3,
            "autopsy": 4,
            "tip_off": 4,
            "door_to_door": 5,
            "haul_in": 3,
            "background_check": 4,
            "wiretap": 5,
            "case_file": 7,
        },
        cards={
            "doctor_dee": CardFigures("O", 1, {"poison_bonus": 1, "transmuted_tiles": 3}),
            "wordsmith": CardFigures(
                "L", 1, {"rack_size": 8, "long_word": 6, "long_word_bonus": 1}
            ),
            "mad_bomber": CardFigures("W", 1, {"bomb_bonus": 1}),
            "senator_golden": CardFigures("H", 1, {"corruption_cap": 3, "headline_bonus": 2}),
            "spider_queen": CardFigures("M", 2, {"extra_word_bonus": 1}),
            "inspector_stillwater": CardFigures("R", 1, {}),
            "professor_vane": CardFigures("G", 1, {"methodical_lines": 2}),
            "madame_sorrel": CardFigures("E", 1, {}),
            "doctor_quill": CardFigures("S", 1, {"steady_hand_boxes": 2}),
            "scoop_malone": CardFigures("N", 1, {}),
            "constable_pike": CardFigures("P", 1, {}),
            "captain_marlin": CardFigures("D", 1, {"dragnet_length": 6}),
        },
        stalling_passes=2,
    )
)
