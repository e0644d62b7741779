"""The dictionary that a game is played with."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache
from itertools import chain, islice, pairwise, takewhile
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
        self, name: str, tiers: Iterable[Iterable[str]], withheld: frozenset[str] | None = None
    ) -> None:
        """`tiers` holds the words of each of the four tiers, commonest first and each once.

        `withheld` is for an earlier edition, whose vocabulary must stay as it was.
        """
        self._plain: Lexicon | None = None
        """For a table's view of a lexicon, the lexicon itself."""
        self._ranks: dict[int, dict[str, int]] = {}
        self._derived: dict[Hashable, object] = {}
        self.name = name
        self.banned: frozenset[str] = frozenset()
        """What the server's owner has taken out, and no table may put back."""
        # By length, since growing or collecting one container of them all would stop every table.
        ranks = defaultdict[int, dict[str, int]](dict)
        self._lengths = bytearray()
        self._tier_ends: list[int] = []
        for tier in tiers:
            for word in tier:
                ranks[len(word)][word] = len(self._lengths)
                self._lengths.append(len(word))
            self._tier_ends.append(len(self._lengths))
        self._ranks.update(ranks)
        self._blocked = read_list("blocked")
        self._unshowable = self._blocked | read_list("sensitive")
        self._withheld = self._unshowable if withheld is None else withheld
        self._accepted: tuple[Container[str], ...] = ()
        self._build_locks: dict[Hashable, RLock] = {}

    def __del__(self) -> None:
        """Go piece by piece, so that a thread that lets go of it holds up no other."""
        if self._plain is None:
            for pieces in self._derived, self._ranks:
                while pieces:
                    pieces.popitem()

    @classmethod
    def imported(cls, name: str, words: Iterable[str], edition: int = EDITION) -> Self:
        """A lexicon of exactly these words, in the tiers and order of the standard lexicon.

        Words that the standard lexicon lacks come last, alphabetically, in tier 4.
        """
        standard = standard_lexicon(edition)
        is_kept, added = bytearray(len(standard)), []
        for word in map(str.upper, words):
            if word in standard:
                is_kept[standard.rank(word)] = True
            else:
                added.append(word)
        tiers = standard._tiers(lambda word: is_kept[standard.rank(word)], added)
        return cls(name, tiers, standard._withheld)

    def ruled(self, rulings: Mapping[str, bool]) -> "Lexicon":
        """This lexicon with the words that are allowed (True), last of all, and none banned."""
        if not rulings:
            return self
        added = [word for word, allowed in rulings.items() if allowed and word not in self]
        tiers = self._tiers(lambda word: rulings.get(word, True), added)
        ruled = Lexicon(self.name, tiers, self._withheld)
        ruled.banned = frozenset(word for word, allowed in rulings.items() if not allowed)
        return ruled

    def accepting(self, *words: Container[str]) -> Self:
        """This lexicon as one table sees it: its own words are `in` it too, unless banned.

        Nothing else changes, so this shares every index and costs next to nothing.
        """
        wider = copy(self)
        wider._accepted, wider._plain = words, self._itself
        return wider

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and (
            word in self._ranks.get(len(word), ())
            or (word not in self.banned and any(word in words for words in self._accepted))
        )

    def __len__(self) -> int:
        return len(self._lengths)

    def __iter__(self) -> Iterator[str]:
        """Every playable word, showable or not, commonest first."""
        of_length = {length: iter(words) for length, words in self._ranks.items()}
        return (next(of_length[length]) for length in self._lengths)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r} of {len(self):,} words>"

    def of_length(self, length: int) -> Iterator[str]:
        """The playable words of one length, showable or not, commonest first."""
        return iter(self._ranks.get(length, ()))

    def rank(self, word: str) -> int:
        """The word's place in order of commonness, from 0. A word not held ranks after them all.

        Every word of one tier ranks before every word of the next.
        """
        return self._ranks.get(len(word), {}).get(word, len(self._lengths))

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
        during the build waits for it; other builds carry on. What is built must not hold on to
        the lexicon, or only the collector could free it.
        """
        key = (build, args)
        if key not in self._derived:
            with self._build_locks.setdefault(key, RLock()):
                if key not in self._derived:
                    self._derived[key] = build(self._itself, *args)
        return cast(Built, self._derived[key])

    @property
    def _itself(self) -> "Lexicon":
        return self if self._plain is None else self._plain

    def _vocabulary(self, max_tier: int, length: int | None) -> Sequence[str]:
        end = self._tier_ends[max_tier - 1]
        in_order = self if length is None else self.of_length(length)
        words = takewhile(lambda word: self.rank(word) < end, in_order)
        return tuple(word for word in words if word not in self._withheld)

    def _tiers(self, keep: Callable[[str], object], added: Iterable[str]) -> list[Iterable[str]]:
        """The words of each tier that are to be kept, with others at the end of the last."""
        spans = pairwise((0, *self._tier_ends))
        *tiers, last = (filter(keep, islice(self, *span)) for span in spans)
        return [*tiers, chain(last, alphabetical(added))]


def standard_lexicon(edition: int = EDITION) -> Lexicon:
    """The open lexicon that ships in the package, loaded on first use."""
    return _standard(edition)


@cache
def _standard(edition: int) -> Lexicon:
    return Lexicon("Parlour English", *read_edition(edition))
