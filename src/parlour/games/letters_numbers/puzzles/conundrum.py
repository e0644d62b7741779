"""Choosing a conundrum, and scrambling it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random

from parlour.games.letters_numbers.puzzles.anagrams import anagrams, showable_words
from parlour.games.letters_numbers.puzzles.letters import TILES
from parlour.words.facts import facts_about
from parlour.words.lexicon import EVERYDAY, Lexicon
from parlour.words.lists import read_list

POINTS = 10
LONGEST = 12
"""Only a word pack's conundrums may have other than nine letters."""

_HARMLESS_RUN = 3
"""So many letters may stay in their true order without giving the word away."""
_SHUFFLES = 100


def fair_words(lexicon: Lexicon) -> Sequence[str]:
    """The nine-letter everyday words that are not plurals and have no anagram in this lexicon.

    Each is fit for a family, and spelt in one way wherever English is written.
    """
    return lexicon.derived(_find_fair_words)


def choose(lexicon: Lexicon, played: Collection[str], random: Random) -> str:
    """A fair word, and one not yet played if any is left. The lexicon must have a fair word."""
    words = fair_words(lexicon)
    return random.choice([word for word in words if word not in played] or words)


def scramble(word: str, lexicon: Lexicon, random: Random) -> str:
    """Rearrange a fair word: into two shorter everyday words if it can be done, else at random.

    The result is never the word itself, and no blocked word can be read in it.
    """
    candidates = list(_word_pairs(word, lexicon))
    random.shuffle(candidates)
    return _best_disguise(word, candidates, lexicon) or shuffled(word, lexicon, random)


def shuffled(word: str, lexicon: Lexicon, random: Random, unlike: Collection[str] = ()) -> str:
    """The letters in an order of chance that hides the word, and spells no rude or `unlike` one."""
    chance = Random(random.getrandbits(128))
    orders = ["".join(chance.sample(word, len(word))) for _ in range(_SHUFFLES)]
    return _best_disguise(word, [t for t in orders if t not in unlike], lexicon) or word[::-1]


def _best_disguise(word: str, candidates: list[str], lexicon: Lexicon) -> str | None:
    harmless = min(_HARMLESS_RUN, len(word) // 3)
    candidates.sort(key=lambda text: max(harmless, _longest_shared_run(text, word)))
    decent = (text for text in candidates if not any(map(lexicon.is_blocked, _runs(text))))
    return next((text for text in decent if text != word), None)


def _find_fair_words(lexicon: Lexicon) -> Sequence[str]:
    unfit = read_list("not-conundrums") | read_list("regional")
    return tuple(
        word
        for word in lexicon.vocabulary(EVERYDAY, TILES)
        if len(anagrams(word, lexicon)) == 1 and word not in unfit and not _ends_in_added_s(word)
    )


def _ends_in_added_s(word: str) -> bool:
    """A plural, or a verb such as MINIMIZES, which to a solver is just as unfair."""
    facts = facts_about(word)
    return facts is not None and (facts.plural or (word.endswith("S") and facts.lemma != word))


def _word_pairs(word: str, lexicon: Lexicon) -> Iterator[str]:
    for length in (3, 4):
        for short in showable_words(word, length, lexicon):
            if lexicon.tier(short) > EVERYDAY:
                break
            rest = "".join((Counter(word) - Counter(short)).elements())
            for long in anagrams(rest, lexicon):
                if lexicon.tier(long) <= EVERYDAY and lexicon.is_showable(long):
                    yield from (short + long, long + short)


def _runs(text: str) -> Iterator[str]:
    return (text[start:end] for end in range(len(text) + 1) for start in range(end))


def _longest_shared_run(text: str, word: str) -> int:
    return max(len(run) for run in _runs(text) if run in word)
