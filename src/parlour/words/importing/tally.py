"""WordTally a file's words, and judging whether it was understood."""

import re
from collections import Counter
from collections.abc import Iterable

from parlour.words.importing.source import Item
from parlour.words.importing.study_lists import is_alphagram
from parlour.words.lookup import PLAYABLE

_EXAMPLES = 5
_ENOUGH_TO_JUDGE = 20
_LITTLE_WORDS = ("THE", "AND", "OF", "TO", "IN", "IT", "THAT", "WAS", "HE", "SHE", "BUT", "WITH")
_TWO_MORE_WORDS = re.compile(r'"?([A-Za-z]{2,})"? *[\t,;] *"?([A-Za-z]{2,})"? *(?:[\t,;]|$)')


class WordTally:
    def __init__(self, items: Iterable[Item]) -> None:
        self.words = Counter[str]()
        self.skipped = 0
        self.examples: list[str] = []
        self._taken = 0
        self._comments = 0
        self._rests: set[str] = set()
        self._neighbours: set[str] = set()
        for item in items:
            self._add(item)

    def doubt(self) -> str | None:
        """Why the words should not be trusted, as words to follow the file's name."""
        seen = f" It starts with {self.examples[0]}." if self.examples else ""
        if not self.words:
            return f"has no words of 2 to 15 letters, A to Z.{seen}"
        if self.skipped - self._comments > max(self._taken, 2):
            return (
                f"was mostly skipped: only {self._taken:,} of its {self._taken + self.skipped:,}"
                f" lines or items start with a word of 2 to 15 letters. Not {self.examples[-1]}."
            )
        return self._ambiguity()

    def _ambiguity(self) -> str | None:
        words, taken = self.words, self._taken
        heading = "Put the words in one column, under the heading Word."
        long = [word for word in words if len(word) > 3]
        if len(long) >= _EXAMPLES and sum(map(is_alphagram, long)) > 0.9 * len(long):
            return "holds alphagrams (letters in order), and not words. Save it with the answers."
        if taken >= 3 and len(self._neighbours - words.keys()) > 1.8 * taken:
            return f"has words in several columns, and does not say which to read. {heading}"
        if taken < _ENOUGH_TO_JUDGE:
            return None
        if (
            taken > 5 * len(words)
            and len(words) < _ENOUGH_TO_JUDGE
            and len(self._rests) > taken / 2
        ):
            return f"starts its lines with the same few labels. {heading}"
        if sum(max(words[each] - 1, 0) for each in _LITTLE_WORDS) > taken / 10:
            return "reads like running text. A list has one word at the start of each line."
        return None

    def _add(self, item: Item) -> None:
        spellings = _spellings(item.word or "")
        self.words.update(spellings)
        self._taken += bool(spellings)
        if not spellings:
            self.skipped += 1
            self._comments += item.content.lstrip().startswith("#")
            if len(self.examples) < _EXAMPLES:
                self.examples.append(f"{item.place}: {item.content.strip()[:60]!r}")
        elif item.rest:
            self._rests.add(item.rest)
            if more := _TWO_MORE_WORDS.match(item.rest):
                self._neighbours.update(map(str.upper, more.groups()))


def _spellings(entry: str) -> list[str]:
    """Both of "grey/gray". In "waiter/ess" and "apple/SM" only the first is a word."""
    first, *others = map(str.strip, entry.split("/"))
    whole = [
        each for each in others if each.isupper() == first.isupper() and len(each) > len(first) / 2
    ]
    return [each.upper() for each in (first, *whole) if PLAYABLE.fullmatch(each)]
