"""The dictionary that a game is played with."""

from bisect import bisect_right
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache
from itertools import accumulate, chain, islice
from threading import RLock
from typing import NamedTuple, Self, TypeVar, TypeVarTuple, cast

from parlour.words.editions import EDITION, read_edition
from parlour.words.lists import alphabetical, read_list

COMMON, EVERYDAY, WELL_READ, OBSCURE = TIERS = (1, 2, 3, 4)

Built = TypeVar("Built")
Arguments = TypeVarTuple("Arguments")


class DictionaryRecord(NamedTuple):
    """A choice of dictionary. Later choices have higher ids; the standard one has no name."""

    id: int = 0
    name: str | None = None
    edition: int = 1
    """Of the standard dictionary, which also gives an imported one its tiers."""

    def supersedes(self, other: "DictionaryRecord") -> bool:
        return (self.id, self.edition) > (other.id, other.edition)


class Lexicon:
    """An unchanging set of upper-case words, in order from the commonest to the rarest.

    People may play every word in it. The house, the puzzles and the hints keep to the showable
    ones. Every method takes words in upper case, and may be called from any thread.
    """

    def __init__(
        self, name: str, tiers: Sequence[Sequence[str]], withheld: frozenset[str] | None = None
    ) -> None:
        """`tiers` holds the words of each of the four tiers, commonest first and each once.

        `withheld` is for an earlier edition, whose vocabulary must stay as it was.
        """
        self.name = name
        self.banned: frozenset[str] = frozenset()
        """What the server's owner has taken out, and no table may put back."""
        self._ranks = {word: rank for rank, word in enumerate(chain.from_iterable(tiers))}
        self._tier_ends = tuple(accumulate(map(len, tiers)))
        self._blocked = read_list("blocked")
        self._unshowable = self._blocked | read_list("sensitive")
        self._withheld = self._unshowable if withheld is None else withheld
        self._accepted: tuple[Container[str], ...] = ()
        self._plain = self
        self._derived: dict[Hashable, object] = {}
        self._build_locks: dict[Hashable, RLock] = {}

    @classmethod
    def imported(cls, name: str, words: Iterable[str], edition: int = EDITION) -> Self:
        """A lexicon of exactly these words, in the tiers and order of the standard lexicon.

        Words that the standard lexicon lacks come last, alphabetically, in tier 4.
        """
        standard = standard_lexicon(edition)
        unplaced = {word.upper() for word in words}
        tiers: list[list[str]] = [[] for _ in TIERS]
        for word in standard:
            if word in unplaced:
                unplaced.remove(word)
                tiers[standard.tier(word) - 1].append(word)
        tiers[-1].extend(alphabetical(unplaced))
        return cls(name, tiers, standard._withheld)

    def ruled(self, rulings: Mapping[str, bool]) -> "Lexicon":
        """This lexicon with the words that are allowed (True), last of all, and none banned."""
        if not rulings:
            return self
        tiers: list[list[str]] = [[] for _ in TIERS]
        for word in chain(self, sorted(word for word in rulings if word not in self)):
            if rulings.get(word, True):
                tiers[self.tier(word) - 1].append(word)
        ruled = Lexicon(self.name, tiers, self._withheld)
        ruled.banned = frozenset(word for word, allowed in rulings.items() if not allowed)
        return ruled

    def accepting(self, *words: Container[str]) -> Self:
        """This lexicon as one table sees it: its own words are `in` it too, unless banned.

        Nothing else changes, so this shares every index and costs next to nothing.
        """
        wider = copy(self)
        wider._accepted = words
        return wider

    def __contains__(self, word: object) -> bool:
        return word in self._ranks or (
            word not in self.banned and any(word in words for words in self._accepted)
        )

    def __len__(self) -> int:
        return len(self._ranks)

    def __iter__(self) -> Iterator[str]:
        """Every playable word, showable or not, commonest first."""
        return iter(self._ranks)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r} of {len(self):,} words>"

    def rank(self, word: str) -> int:
        """The word's place in order of commonness, from 0. A word not held ranks after them all.

        Every word of one tier ranks before every word of the next.
        """
        return self._ranks.get(word, len(self._ranks))

    def tier(self, word: str) -> int:
        """1 for a common word, 2 for an everyday one, 3 for a well-read one, 4 for any other."""
        return min(bisect_right(self._tier_ends, self.rank(word)) + 1, OBSCURE)

    def is_blocked(self, word: str) -> bool:
        """Whether the word is a slur or an obscenity."""
        return word in self._blocked

    def is_showable(self, word: str) -> bool:
        """Whether the word is neither blocked nor sensitive, so that the house may volunteer it."""
        return word not in self._unshowable

    def vocabulary(self, max_tier: int = OBSCURE, length: int | None = None) -> Sequence[str]:
        """The showable words up to a tier, of one length or of any, commonest first.

        Raises `ValueError` if there is no such tier.
        """
        if max_tier not in TIERS:
            raise ValueError(f"Tiers run from {COMMON} to {OBSCURE}, so there is no {max_tier}.")
        return self.derived(Lexicon._vocabulary, max_tier, length)

    def derived(self, build: Callable[["Lexicon", *Arguments], Built], *args: *Arguments) -> Built:
        """`build(self, *args)`, worked out once and kept for as long as this lexicon lives.

        This is the place for a game's indexes. `build` and `args` are the key, so pass a named
        function or a class, never a fresh lambda, and hashable arguments. A thread that asks
        during the build waits for it; other builds carry on.
        """
        key = (build, args)
        if key not in self._derived:
            with self._build_locks.setdefault(key, RLock()):
                if key not in self._derived:
                    self._derived[key] = build(self._plain, *args)
        return cast(Built, self._derived[key])

    def _vocabulary(self, max_tier: int, length: int | None) -> Sequence[str]:
        words: Iterable[str] = islice(self, self._tier_ends[max_tier - 1])
        if length is not None:
            words = (word for word in words if len(word) == length)
        return tuple(word for word in words if word not in self._withheld)


def standard_lexicon(edition: int = EDITION) -> Lexicon:
    """The open lexicon that ships in the package, loaded on first use."""
    return _standard(edition)


@cache
def _standard(edition: int) -> Lexicon:
    return Lexicon("Parlour English", *read_edition(edition))
