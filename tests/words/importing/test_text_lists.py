import json
import random
from itertools import product
from string import ascii_uppercase
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.words.importing import WordListError, read_word_list

SORTED = ["APPLE", "BREAD", "CAFE", "DOG", "EGG", "NULL", "TRUE", "WORD", "YAK", "ZEBRA"]
SHUFFLED = random.Random(1).sample(SORTED, len(SORTED))

LINE_FORMS = [
    "{word}",
    "  {word}  ",
    "{word}#",
    "{word},,",
    "{word}\ta thing, of a kind [n -S]",
    "{word} a thing, of a kind; or another",
    "{word} (Hawaiian) a thing",
    "{word} - a thing",
    "{word} {n}",
    "{word}: a thing",
    "{word},a thing, of a kind",
    "{word};a thing;{n}",
    '{word},"a thing, of a ""kind"""',
    '{word},"a thing\nfound here\n\nelsewhere",noun',
    '"{word}"',
    "'{word}'",
    "“{word}”",
    '"""{word}"""',
    '"{word}","a thing"',
    '{word} "quoted" thing',
    '"{word} a thing, of a kind"',
    "{n} {word}",
    "{n}. {word}",
    "{n}) {word} a thing",
    "{n},{word},a thing",
    "{n}.25\t{word}",
    "{n},25;{word}",
    "1.5e-0{n} {word}",
    '"{n}","{word}"',
]
TITLES = [
    "",
    "# Our list\n# of words\n",
    "Tournament Words (2019). 279,496 words with definitions.\n\n",
    "Club favourites\n",
    "my word list\n",
    "OFFICIAL CLUB LIST\n",
    "All Our Words\nCompiled by the club, for Tuesdays\nSecond edition\n\n",
    "Dictionary\n==========\n",
    "2019 tournament words\n",
    '"Club list, revised",,\n,,\n',
    "word,definition\n",
    "Word\tPart of speech\tMeaning\n",
    "details,,\nword,definition,score\n",
]


def lines(form, words):
    return "".join(form.format(word=word, n=n) + "\n" for n, word in enumerate(words))


@pytest.mark.parametrize("form", LINE_FORMS)
def test_every_form_under_every_title_gives_the_same_words(read, form):
    for title in TITLES:
        for words in (SORTED, SHUFFLED):
            for case in (str.upper, str.lower):
                text = title + lines(form, map(case, words))
                assert list(read(text).words) == SORTED, text


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n\n", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"]
)
def test_every_encoding_and_line_ending_gives_the_same_words(read, encoding, ending):
    result = read(ending.join(SORTED).replace("CAFE", "CAFÉ").encode(encoding))
    assert (list(result.words), result.skipped) == (SORTED, 0)


def test_files_joined_end_to_end_lose_no_word(read):
    content = "café\n".encode("utf-8-sig") + "naïve\n".encode("latin-1") + "œuf".encode("utf-8-sig")
    assert read(content).words == ("CAFE", "NAIVE", "OEUF")


@pytest.mark.parametrize(
    "document",
    [
        SORTED,
        [word.lower().replace("cafe", "café") for word in SORTED],
        dict.fromkeys(SORTED, "a thing"),
        {word: ["a thing", "another"] for word in SORTED},
        [{"Word": word, "score": 1} for word in SORTED],
        [[word, "a thing"] for word in SORTED],
        {"name": "Club list", "words": SORTED},
        {str(row): {"word": word, "definition": "a thing"} for row, word in enumerate(SORTED)},
        {"definition": dict.fromkeys(range(10), "a thing"), "word": dict(enumerate(SORTED))},
        {"word": SORTED, "score": [1] * 10},
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json_gives_the_same_words(read, document, indent):
    assert list(read(json.dumps(document, indent=indent)).words) == SORTED


def test_a_json_entry_for_the_word_words_is_not_taken_for_the_whole_list(read):
    assert read('{"words": ["things said"], "yak": ["an ox"]}').words == ("WORDS", "YAK")


@pytest.mark.parametrize("wrapping", ["// Our list\n{}", "# Our list\n\n{}", "```json\n{}\n```\n"])
def test_json_may_come_with_comments_or_in_a_code_fence(read, wrapping):
    assert list(read(wrapping.format(json.dumps(SORTED))).words) == SORTED


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("rank;word", "{n};{word}"),
        ('Our "best list\n\nDefinition,Word,Score', '"a thing,\nof a kind",{word},{n}'),
        ("category\tnotes\tword", "food\t\t{word}"),
    ],
)
def test_a_header_row_says_which_column_has_the_words(read, header, form):
    assert list(read(f"{header}\n{lines(form, SHUFFLED)}").words) == SORTED


def test_a_row_with_no_word_does_not_give_its_next_column(read):
    assert read("word,pos\napple,noun\n,verb\nyak,noun\n").words == ("APPLE", "YAK")


def test_a_spreadsheets_totals_and_missing_numbers_are_not_words(read):
    words = [word.lower() for word in SORTED]
    assert list(read(lines("{word},{n}", words) + "Total,45\n").words) == SORTED
    assert list(read(lines("{n},{word}", words) + "NaN,yak\n").words) == SORTED


@pytest.mark.parametrize("header", ["word", "Words", "HEADWORD", '"term"', "word,source"])
def test_the_heading_of_a_lone_column_is_not_a_word(read, header):
    assert read(f"{header}\napple\nhouse\ngarden\n").words == ("APPLE", "GARDEN", "HOUSE")


@pytest.mark.parametrize(
    ("header", "form"),
    [("", "{word}"), ("headword,pos\n", "{word},noun"), ("id;word\n", "{n};{word}")],
)
def test_a_slash_parts_two_spellings(read, header, form):
    entries = ["apple", "colour/color", "grey / gray", "waiter/ess"]
    words = ("APPLE", "COLOR", "COLOUR", "GRAY", "GREY", "WAITER")
    assert read(header + lines(form, entries)).words == words


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_letter_that_is_no_accented_form_does_not_become_another(read, form):
    text = normalize(form, "año\nhål\nčas\nstraße\nfaçade\nnaïve\ncrêpe\ncafé\n")
    assert read(text).words == ("CAFE", "CREPE", "FACADE", "NAIVE")


@pytest.mark.parametrize(
    "text",
    [
        "ACT    ACT\n       CAT\nDGO    DOG\n       GOD\nEHOSU  HOUSE\n",
        "Tuesday's list\nACT\tACT\tto DO\n\tCAT#\nDGO\tDOG\n\tGOD\nEHOSU\tHOUSE\ta home\n",
        "ACT,ACT\nACT,CAT\nDGO,DOG\nDGO,GOD\nEHOSU,HOUSE\n",
        "Q: ACT\nA: ACT\nA: CAT\n\nQ: DGO\nA: DOG a pet\nA: GOD\n\nQ: EHOSU\nA: HOUSE\n",
        "fpt\tACT\tas\ns\tCAT\tes\n\tDOG\tesy\n\tGOD\ts\nc\t·HOUSE\tdlrs\n",
    ],
    ids=["two columns", "with a title", "every alphagram", "questions and answers", "hooks"],
)
def test_a_study_list_gives_its_answers(read, text):
    assert read(text).words == ("ACT", "CAT", "DOG", "GOD", "HOUSE")


def test_a_title_in_brackets_is_not_taken_for_json(read):
    assert list(read("[Club list]\n" + lines("{word}", SORTED)).words) == SORTED


def test_a_list_on_one_line_is_read_whole(read):
    words = tuple(letter * 3 for letter in ascii_uppercase)
    assert read(", ".join(words)).words == words


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("YEET\n" + lines("{word}", SORTED), "YEET"),
        ("Aardvark\n" + lines("{word}", SORTED).lower(), "AARDVARK"),
        ("AA\n\n" + lines("{word}", SORTED), "AA"),
        ("AA\n" + lines("{word}\ta thing", SORTED), "AA"),
        ("AA rough lava\n" + lines("{word}", SORTED), "AA"),
        ("list\n" + lines("{word}", SHUFFLED).lower(), "LIST"),
        ("NOUN a word that names\n" + lines("{word} a thing", SHUFFLED), "NOUN"),
        ("solo", "SOLO"),
    ],
)
def test_an_odd_first_entry_is_not_taken_for_a_title(read, text, first):
    assert first in read(text).words


def test_forms_may_be_mixed_in_one_file(read):
    text = 'apple\nBREAD\ta food\n3 cafe\n"Dog"\negg, laid\nyak an ox\nApple\n'
    assert read(text).words == ("APPLE", "BREAD", "CAFE", "DOG", "EGG", "YAK")


@pytest.mark.parametrize("form", ["{word}", "{word}\ta thing", '"{word}",a thing'])
def test_what_cannot_be_played_is_skipped_and_not_cut_down_to_a_word(read, form):
    unplayable = ["BONA FIDE", "DON'T", "WELL-KNOWN", "MP3", "3RD", "A", "X" * 16, "ΛΟΓΟΣ"]
    result = read(lines(form, SORTED + unplayable))
    assert (list(result.words), result.skipped) == (SORTED, len(unplayable))


def test_skipped_lines_are_named_and_safe_to_print(read):
    result = read("Club words\n\n" + lines("{word}", SORTED * 3) + "\x1b[2J\n")
    assert result.skipped_examples == ("line 1: 'Club words'", r"line 33: '\x1b[2J'")


def test_a_list_that_is_cut_short_is_read_with_a_warning(read):
    whole = list(map("".join, product(ascii_uppercase, repeat=3)))
    assert read("\n".join(whole)).warnings == ()
    assert read("\n".join(word for word in whole if word < "Y")).warnings == (
        "The list may be cut short: no word starts with Y, Z.",
    )


def test_a_list_too_short_to_play_with_is_read_with_a_warning(read):
    assert "very short for a dictionary" in read("apple\nbread\n").warnings[-1]


def test_a_list_that_is_much_skipped_is_read_with_a_warning(read):
    warnings = read(lines("{word}", SORTED) + "x-ray\n" * 9).warnings
    assert "Much of the file was skipped" in warnings[1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\xff\xfe", "is empty"),
        (b"\0" * 100, "binary"),
        (random.Random(1).randbytes(2000).replace(b"\0", b"\1"), "binary"),
        (b"apple\n" * 2000 + b"\0\1\2", "binary"),
        (b"PK\x03\x04apple\n", "zip archive"),
        (b"{\\rtf1\napple\n}", "rich-text"),
        (b"# Nothing yet\n123\n", "no words"),
        (b"My word list\n", "no words"),
        (b"[]", "no words"),
        (b"apple\n" + b"x-ray\n" * 9, "mostly skipped: only 1 of its 10"),
        (b"EHOSU\nAERTW\nAELPP\nADEGNR\nABDER\n", "alphagrams"),
        (b"apple,bread,cake\ndog,egg,fig\ngoat,hat,ink\n", "several columns"),
        (
            lines("noun,{word}", SORTED).encode() + lines("verb,{word}S", SORTED).encode(),
            "same few labels",
        ),
        (b"It was a dark night\nand the rain fell\nthe wind blew hard\n" * 8, "running text"),
        (b'id,word\n1,apple\n2,"bread\n3,cafe\n', "broken table at line 3"),
        (b'["apple",\n"bre', "broken JSON at line 2"),
        pytest.param(b"[" * 100_000, "JSON", id="nested"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_file_that_is_no_word_list_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(WordListError, match=rf"list\.txt .*{cause}"):
        read(content)


def test_a_file_over_the_limit_is_refused(read):
    assert read("apple\n", max_bytes=6).words == ("APPLE",)
    with pytest.raises(WordListError, match=r"too large.* 5 bytes"):
        read("apple\n", max_bytes=5)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("missing.txt", "does not exist"), (".", "is a folder"), ("x" * 300, "could not be read")],
    ids=["missing", "folder", "unreadable"],
)
def test_a_path_that_cannot_be_read_is_refused_with_the_cause(tmp_path, name, cause):
    with pytest.raises(WordListError, match=cause):
        read_word_list(tmp_path / name)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(content=st.binary() | st.text('ab É1.,;"\t\r\n[]{}:#').map(str.encode))
def test_any_file_gives_playable_words_or_a_refusal(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_bytes(content)
    try:
        words = read_word_list(path).words
    except WordListError:
        return
    assert words
    assert all(2 <= len(word) <= 15 and set(word) <= set(ascii_uppercase) for word in words)
