import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from parlour import RuleError, best_words
from parlour.words.lexicon import EVERYDAY, Lexicon, standard_lexicon
from parlour.words.lists import read_list


def test_the_longest_words_come_in_upper_case_and_commonest_first():
    assert best_words("gyh dno eur") == ["GREYHOUND"]
    words = best_words("DEUCATION")
    assert words[0] == "EDUCATION"
    assert {"AUCTIONED", "CAUTIONED"} < set(words)


def test_letters_that_make_no_word_give_none():
    assert best_words("QQQ") == []


def test_best_words_agree_with_a_scan_of_the_dictionary():
    random = Random(1)
    words = random.sample(standard_lexicon().vocabulary(EVERYDAY), 3000)
    lexicon, spelt = Lexicon("Sample", [words, [], [], []]), [Counter(word) for word in words]
    for _ in range(10):
        tiles = "".join(random.choices("AEIO", k=4) + random.choices("DLNRST", k=5))
        held = Counter(tiles)
        made = [word for word, needs in zip(words, spelt, strict=True) if needs <= held]
        longest = max(map(len, made))
        assert best_words(tiles, lexicon) == [word for word in made if len(word) == longest]


@pytest.mark.parametrize("name", ["blocked", "sensitive"])
def test_blocked_and_sensitive_words_are_passed_over(name):
    playable = [word for word in read_list(name) if word in standard_lexicon() and len(word) <= 9]
    assert playable
    assert [word for word in playable if word in best_words(word)] == []


@pytest.mark.parametrize("letters", ["", "ABCDEFGHIJ", "ABC1", "straße", None, ["A", "T"]])
def test_bad_letters_are_refused(letters):
    with pytest.raises(RuleError, match="letters"):
        best_words(letters)


def test_importing_the_package_loads_no_dictionary():
    script = "import parlour; print(parlour.words.lexicon._standard.cache_info().currsize)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "0"
