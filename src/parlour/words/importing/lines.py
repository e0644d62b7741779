"""Finding the entry on each line of a word list, and telling entries from the title above them."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple, TypeVar

from parlour.words.importing.columns import WORD_LABELS, is_header_row

Trait = TypeVar("Trait", bound=Hashable)

_ENTRY = re.compile(
    r"""
    [\s,;|]*+ (?:[-*•]\ )?
    (?P<number> (?: ["(]? [-+]? \.?\d [\d.,']*+ (?:[eE][-+]?\d+)? %? [")]? [\s,;:|]*+
                    (?<=[\s,;:|.)]) ){1,8} )?
    (?P<quote>["'“”‘’]*+) \ *+ (?P<word>[A-Za-z]++ (?: (?:/|\ /\ ) [A-Za-z]++ )*+ )
    [#$+*]?  # Tournament lists flag their new words so.
    (?P<unquote>(?:\ *+["'“”‘’]++(?![A-Za-z]))?)
    (?: [\s,;|]*+$ | \ *+(?P<separator>[\t,;:|]) | \ ) (?P<rest>.*)
    """,
    re.VERBOSE,
)
_QUOTED_CELL = re.compile(r'(?<![^\n\t,;])"(?:[^"]|""){0,2000}+"(?![^\n\t,;])')
_QUOTED_LINE = re.compile(r'"((?:[^"]|"")*+)"[\s,;]*+')
_BLANK_OR_RULE = re.compile(r"""[-\s,;|=_*~"]*""")
_TITLE_WORD = re.compile(
    r"\b(?:words?|(?:word)?lists?|dictionary|lexicon|vocabulary|edition|version|copyright)\b",
    re.IGNORECASE,
)
_DEFINITION_OPENING = re.compile(r"\W*(?:an?|the|to|of|n|v|adj|plural)\b", re.IGNORECASE)
_SAMPLE_LINES = 1000
_LONGEST_TITLE = 10


class ListEntry(NamedTuple):
    """A line that starts like an entry: any numbers, a word, and anything after a separator."""

    word: str
    numbered: bool
    separator: str
    """Empty if the word stands alone."""
    rest: str

    @property
    def case(self) -> tuple[bool, bool]:
        return self.word.isupper(), self.word.islower()

    @property
    def shape(self) -> tuple[bool, str]:
        return self.numbered, self.separator


class Line(NamedTuple):
    number: int
    text: str
    entry: ListEntry | None
    after_gap: bool


def read_lines(text: str) -> Iterator[tuple[Line, str | None]]:
    """Each line that is not blank, with its word if it is an entry."""
    lines = _lines(text)
    opening = list(islice(lines, _SAMPLE_LINES))
    candidates = [(line, line.entry) for line in opening if line.entry]
    top = enumerate(candidates[:_LONGEST_TITLE], start=1)
    # Whatever stands above a header row is a title, however much it looks like an entry.
    del candidates[: next((count for count, (line, _) in top if is_header_row(line.text)), 0)]
    style = _Style(candidates[min(_LONGEST_TITLE, (len(candidates) + 1) // 3) :])
    first_entry = next(
        (
            line.number
            for place, (line, entry) in enumerate(candidates)
            if not style.is_heading(entry, candidates[place + 1 : place + 1 + _LONGEST_TITLE])
        ),
        opening[-1].number + 1 if opening else 0,
    )
    for line in chain(opening, lines):
        entry = line.entry if line.number >= first_entry else None
        yield line, entry.word if entry and not style.is_stray(entry) else None


def _lines(text: str) -> Iterator[Line]:
    # A spreadsheet's cell may run over several lines. Only the first starts an entry.
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\n#"), text)
    after_gap = False
    for number, match in enumerate(re.finditer("^.*", text, re.MULTILINE), start=1):
        if _BLANK_OR_RULE.fullmatch(match[0]):
            after_gap = True
        else:
            yield Line(number, match[0], _entry(match[0]), after_gap)
            after_gap = False


def _entry(text: str) -> ListEntry | None:
    # A spreadsheet that took a whole line for one cell saves it in quotes.
    if quoted := _QUOTED_LINE.fullmatch(text):
        text = quoted[1].replace('""', '"')
    match = _ENTRY.match(text)
    if match is None or bool(match["quote"]) != bool(match["unquote"]):
        return None
    separator = match["separator"] or (" " if match["rest"] else "")
    return ListEntry(match["word"], bool(match["number"]), separator, match["rest"].strip())


class _Style:
    """What the entries of one list have in common, learnt from lines below any title."""

    def __init__(self, sample: Sequence[tuple[Line, ListEntry]]) -> None:
        entries = [entry for _, entry in sample]
        self._case = _usual([entry.case for entry in entries], 0.8)
        self._shape = _usual([entry.shape for entry in entries], 0.8)
        self._separator = _usual([entry.separator for entry in entries], 0.5)
        self._order = _order([entry.word for entry in entries])
        self._has_gaps = any(line.after_gap for line, _ in sample[1:])

    def is_heading(self, entry: ListEntry, below: Sequence[tuple[Line, ListEntry]]) -> bool:
        """Whether a line at the top is a title or a header row, though it starts with a word.

        No one sign proves it: a host may add a word out of order, or start with a capital. Two do.
        """
        is_label = entry.word.lower() in WORD_LABELS and not _DEFINITION_OPENING.match(entry.rest)
        if is_label and entry.separator != " " and below:
            return not self._is_in_order(entry, below)
        spaced = entry.separator == " "
        defined = spaced and _DEFINITION_OPENING.match(entry.rest)
        wording = f"{entry.word} {entry.rest}" if spaced else entry.word
        titled = not defined and bool(_TITLE_WORD.search(wording))
        signs = [
            spaced,
            titled,
            self._has_odd_case(entry),
            self._shape not in (None, entry.shape),
            bool(below) and below[0][0].after_gap and not self._has_gaps,
        ]
        weight = sum(signs)
        if self._order and below and not (spaced and titled):
            weight += -1 if self._is_in_order(entry, below) else 1
        return weight >= 2

    def is_stray(self, entry: ListEntry) -> bool:
        """Whether a line among the entries starts with something other than a word of its own."""
        if entry.word.upper() == "TOTAL" and self._has_odd_case(entry):
            return True
        # In a column of numbers, "NaN" stands for a missing one.
        if self._shape and self._shape[0] and not entry.numbered and entry.separator:
            return True
        return self._is_phrase(entry)

    def _has_odd_case(self, entry: ListEntry) -> bool:
        return self._case not in (None, entry.case)

    def _is_in_order(self, entry: ListEntry, below: Sequence[tuple[Line, ListEntry]]) -> bool:
        order = self._order or (lambda word: (0, word.upper()))
        return all(order(entry.word) <= order(other.word) for _, other in below)

    def _is_phrase(self, entry: ListEntry) -> bool:
        """Whether a space joins a phrase, as in "ad hoc", rather than starting a definition."""
        if entry.separator != " " or self._separator in (" ", None):
            return False
        if (self._separator and self._separator in entry.rest) or self._has_odd_case(entry):
            return True
        short = re.fullmatch(r"(?!(?:an?|to) )[A-Za-z'-]+(?: [A-Za-z'-]+)?", entry.rest)
        return bool(short) and entry.rest.isupper() == entry.word.isupper()


def _usual(traits: Sequence[Trait], share: float) -> Trait | None:
    """The trait that at least this share have, if there is one."""
    commonest = Counter(traits).most_common(1)
    return next((trait for trait, count in commonest if count >= share * len(traits)), None)


def _order(words: Sequence[str]) -> Callable[[str], tuple[int, str]] | None:
    """The key that the words are sorted by, if there are enough of them to tell."""

    def alphabetical(word: str) -> tuple[int, str]:
        return 0, word.upper()

    def by_length(word: str) -> tuple[int, str]:
        return len(word), word.upper()

    def steps_in_order(key: Callable[[str], tuple[int, str]]) -> int:
        return sum(first <= second for first, second in pairwise(map(key, words)))

    best = max(alphabetical, by_length, key=steps_in_order)
    return best if len(words) >= 5 and steps_in_order(best) >= 0.9 * (len(words) - 1) else None
