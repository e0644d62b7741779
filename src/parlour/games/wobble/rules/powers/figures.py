"""Every price and bonus on the cards. The cards' wording is made from these."""

from parlour.games.crossword.model.card_ids import CardId, PowerId

COSTS: dict[PowerId, int] = {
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
}

DISTRICT_BONUSES: dict[CardId, int] = {
    "doctor_dee": 1,
    "wordsmith": 1,
    "mad_bomber": 1,
    "senator_golden": 1,
    "spider_queen": 2,
    "inspector_stillwater": 1,
    "professor_vane": 1,
    "madame_sorrel": 1,
    "doctor_quill": 1,
    "scoop_malone": 1,
    "constable_pike": 1,
    "captain_marlin": 1,
}

POISON_BONUS = 1
TRANSMUTED_TILES = 3
WORDSMITH_RACK = 8
LONG_WORD = 6
LONG_WORD_BONUS = 1
BOMB_BONUS = 1
CORRUPTION_CAP = 3
HEADLINE_BONUS = 2
EXTRA_WORD_BONUS = 1
DRAGNET_LENGTH = 6
