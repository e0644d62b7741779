"""The seven detectives."""

from collections import Counter
from collections.abc import Sequence

from parlour.errors import RuleError
from parlour.games.crossword.letter_sets import all_but, letter_set
from parlour.games.crossword.marks import BOX, LINE, MISS
from parlour.games.crossword.model.clues import (
    Clue,
    EvidenceClue,
    LetterClue,
    SquareClue,
    VowelsClue,
    WorthsClue,
)
from parlour.games.crossword.model.commands import GAP
from parlour.games.crossword.model.events import ClueGiven
from parlour.games.crossword.model.sheet import Sheet
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.rules.aids import aids_for
from parlour.games.crossword.tiles import VOWELS, Tile, read_letter
from parlour.games.game import Context, Event
from parlour.games.wobble.model.commands import UsePower
from parlour.games.wobble.model.events import RacksSeen
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.powers.card import DetectiveCard, SheetPower, TablePower, no_effect

_VOWELS, _CONSONANTS = letter_set(VOWELS), all_but(VOWELS)


def _might_be_either(crossword: Crossword, sheet: Sheet) -> bool:
    return any(
        not known.letter and _VOWELS & ~known.ruled_out and _CONSONANTS & ~known.ruled_out
        for known in crossword.known(sheet)
    )


INSPECTOR_STILLWATER = DetectiveCard(
    id="inspector_stillwater",
    name="Inspector Stillwater",
    trait_name="Calm",
    trait="A guess has no boxes.",
    trigger=lambda marks, _sheet, _amounts: BOX not in marks,
    power=SheetPower(
        id="patience",
        name="Patience",
        text="The open sheet shows which squares are vowels.",
        has_news=_might_be_either,
        clue=lambda _crossword, sheet, *_: VowelsClue(tuple(each in VOWELS for each in sheet.word)),
    ),
)


def _see_racks(state: State, _command: UsePower, _context: Context) -> Sequence[Event]:
    points = state.crossword.tile_set.points

    def scoring(rack: Sequence[Tile]) -> str:
        return "".join(sorted(tile.letter for tile in rack if points[tile.letter]))

    racks = state.racks
    return [RacksSeen(round=state.round.number, now=scoring(racks.now), next=scoring(racks.next))]


PROFESSOR_VANE = DetectiveCard(
    id="professor_vane",
    name="Professor Vane",
    trait_name="Methodical",
    trait="A guess has {methodical_lines:in words} or more lines.",
    trigger=lambda marks, _sheet, amounts: marks.count(LINE) >= amounts["methodical_lines"],
    power=TablePower(
        id="expert_in_deduction",
        name="Expert in Deduction",
        text="See the scoring letters on both racks, as they are now.",
        obstacle=lambda state: (
            "The racks have not changed since you looked."
            if state.cast.glimpse_is_current
            else None
        ),
        effect=_see_racks,
    ),
)


def _unproved_sheets(crossword: Crossword) -> list[Sheet]:
    return [sheet for sheet in crossword.open_sheets if not crossword.is_proved(sheet)]


def _consult_spirits(state: State, command: UsePower, _context: Context) -> Sequence[Event]:
    crossword, letter = state.crossword, read_letter(command.letter or "")
    face_up = sum(
        known.face_up and known.letter == letter and not known.blank
        for known in crossword.knowledge.values()
    )
    if face_up == crossword.tile_set.supply.copies[letter]:
        raise no_effect(f"Every {letter} is already face up.")
    aids = [aids_for(crossword, sheet) for sheet in crossword.open_sheets]
    if all(letter in each.proved + each.unplaced + each.ruled_out for each in aids):
        raise no_effect(f"Every open sheet already shows whether it holds {letter}.")
    return [
        ClueGiven(sheet=sheet.id, clue=LetterClue(letter, copies=int(letter in sheet.word)))
        for sheet in crossword.open_sheets
    ]


MADAME_SORREL = DetectiveCard(
    id="madame_sorrel",
    name="Madame Sorrel",
    trait_name="Omen",
    trait="A guess's first letter is a box.",
    trigger=lambda marks, _sheet, _amounts: marks[0] == BOX,
    power=TablePower(
        id="spiritual_guidance",
        name="Spiritual Guidance",
        text="Name a letter that is not all face up. Every open sheet shows whether it holds it.",
        needs="letter",
        obstacle=lambda state: (
            None if _unproved_sheets(state.crossword) else "No word has a square left to find."
        ),
        effect=_consult_spirits,
    ),
)


def _autopsy(crossword: Crossword, sheet: Sheet, command: UsePower, _context: Context) -> Clue:
    position = command.position
    if position is None or not 0 <= position < len(sheet.word):
        raise RuleError("bad_choice", "Choose one square of the word.")
    if crossword.known(sheet)[position].letter:
        raise no_effect("That square is already proved.")
    return SquareClue(position, sheet.word[position])


DOCTOR_QUILL = DetectiveCard(
    id="doctor_quill",
    name="Doctor Quill",
    trait_name="Steady Hand",
    trait="A guess has {steady_hand_boxes:in words} or more boxes, without a crack.",
    trigger=lambda marks, _sheet, amounts: (
        amounts["steady_hand_boxes"] <= marks.count(BOX) < len(marks)
    ),
    power=SheetPower(
        id="autopsy",
        name="Autopsy",
        text="Pencil in one square of your choice.",
        needs="square",
        has_news=lambda _crossword, _sheet: True,
        clue=_autopsy,
    ),
)


def _tip_off(crossword: Crossword, sheet: Sheet, _command: UsePower, _context: Context) -> Clue:
    tiles = [crossword.board.tiles[square] for square in sheet.squares]
    return EvidenceClue(tuple("blank" if tile.blank else tile.evidence for tile in tiles))


def _has_untipped_square(crossword: Crossword, sheet: Sheet) -> bool:
    tipped = {
        square
        for other in crossword.sheets
        if other.cracked or any(isinstance(clue, EvidenceClue) for clue in other.clues)
        for square in other.squares
    }
    return not tipped.issuperset(sheet.squares)


SCOOP_MALONE = DetectiveCard(
    id="scoop_malone",
    name="Scoop Malone",
    trait_name="Front Page",
    trait="A guess cracks a word.",
    trigger=lambda marks, _sheet, _amounts: marks.count(BOX) == len(marks),
    power=SheetPower(
        id="tip_off",
        name="Tip-off",
        text="The open sheet shows the evidence and the blanks on its squares.",
        has_news=_has_untipped_square,
        clue=_tip_off,
    ),
)


def _worths_are_in_doubt(crossword: Crossword, sheet: Sheet) -> bool:
    """Whether some of the sum is unaccounted for, and more than one square could hold it."""
    points = crossword.tile_set.points
    worths = [
        points[known.letter] if known.letter and known.blank is False else known.worth
        for known in crossword.known(sheet)
    ]
    return worths.count(None) > 1 and sum(filter(None, worths)) < sheet.sum


def _worths(crossword: Crossword, sheet: Sheet, _command: UsePower, _context: Context) -> Clue:
    tiles, points = crossword.board.tiles, crossword.tile_set.points
    return WorthsClue(tuple(tiles[square].worth(points) for square in sheet.squares))


CONSTABLE_PIKE = DetectiveCard(
    id="constable_pike",
    name="Constable Pike",
    trait_name="Legwork",
    trait="The first guess on a sheet lands a mark.",
    trigger=lambda marks, sheet, _amounts: not sheet.guesses and marks.count(MISS) < len(marks),
    power=SheetPower(
        id="door_to_door",
        name="Door to Door",
        text="The open sheet shows what each square is worth.",
        has_news=_worths_are_in_doubt,
        clue=_worths,
    ),
)


def _has_unknown_letter(crossword: Crossword, sheet: Sheet) -> bool:
    aids = aids_for(crossword, sheet)
    return len(aids.unplaced) < aids.proved.count(GAP)


def _haul_in(crossword: Crossword, sheet: Sheet, _command: UsePower, context: Context) -> Clue:
    aids = aids_for(crossword, sheet)
    known = Counter(aids.proved + aids.unplaced)
    letter = context.random.choice(sorted((Counter(sheet.word) - known).elements()))
    return LetterClue(letter, copies=known[letter] + 1)


CAPTAIN_MARLIN = DetectiveCard(
    id="captain_marlin",
    name="Captain Marlin",
    trait_name="Dragnet",
    trait="A guess is on a sheet of {dragnet_length} or more letters.",
    trigger=lambda marks, _sheet, amounts: len(marks) >= amounts["dragnet_length"],
    power=SheetPower(
        id="haul_in",
        name="Haul In",
        text="Learn one unproved letter of the open sheet, but not its place.",
        has_news=_has_unknown_letter,
        clue=_haul_in,
    ),
)

DETECTIVES = (
    INSPECTOR_STILLWATER,
    PROFESSOR_VANE,
    MADAME_SORREL,
    DOCTOR_QUILL,
    SCOOP_MALONE,
    CONSTABLE_PIKE,
    CAPTAIN_MARLIN,
)
