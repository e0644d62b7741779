import gzip
import io
import zipfile
from itertools import product

import pytest

from parlour.words.importing import WordListError
from parlour.words.importing.packs import read_pack
from parlour.words.importing.source import Source

WORDS = ("BECAUSE", "FRIEND", "ISLAND", "CASTLE", "RHYTHM")


def read(content):
    return read_pack(Source("It", content.encode() if isinstance(content, str) else content))


def zipped(**files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "because\r\nFriend\r\n\r\nISLAND\ncastle\nrhythm\nfriend",
        "because, friend, island; castle,rhythm.",
        "because friend island castle rhythm",
        "because friend island castle\nrhythm",
        "because\tfriend\tisland\ncastle    rhythm",
        "1. because\n2) friend\n3 island\n- castle\n• rhythm",
        "1. because 2. friend 3. island 4. castle 5. rhythm",
        "Week 7 spellings:\nbecause\nfriend\nisland\ncastle\nrhythm",
        "This week: because, friend, island, castle, rhythm",
        "because - for that reason\nfriend: a pal\nisland (land)\ncastle = fort\nrhythm – beat",
        "because,for that reason\nfriend,one you like\nisland,land in the sea\ncastle,fort\nrhythm",
        "Word\nbecause\nfriend\nisland\ncastle\nrhythm",
        "id,word,meaning\n1,because,as\n2,friend,pal\n3,island,isle\n4,castle,x\n5,rhythm,beat",
        '["because", "friend", "island", "castle", "rhythm"]',
        "because\nfriend\nisland\ncastle\nrhythm".encode("utf-16"),
        gzip.compress(b"because friend island castle rhythm", mtime=0),
        zipped(list="because friend island castle rhythm"),
    ],
    ids=lambda each: each[:24] if isinstance(each, str) else "packed",
)
def test_a_list_is_read_however_it_was_set_out(content):
    found = read(content)
    assert (found.words, found.unusable) == (WORDS, ())


def test_a_short_phrase_is_run_together():
    found = read("Uncle Bob\nice-cream\nO’Brien\ncafé\nThe Blue Van")
    assert found.words == ("UNCLEBOB", "ICECREAM", "OBRIEN", "CAFE", "THEBLUEVAN")


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("ox", "3 to 15"),
        ("supercalifragilistic", "3 to 15"),
        ("R2D2", "A to Z"),
        ("año", "A to Z"),
        ("straße", "A to Z"),
        ("<script>", "A to Z"),
        ("Please learn these by Friday", "sentence"),
        ("Big Shit", "rude"),
    ],
)
def test_an_entry_that_cannot_be_used_is_named_with_the_reason(entry, reason):
    found = read("\n".join([*WORDS, entry]))
    (unusable,) = found.unusable
    assert (found.words, unusable.entry) == (WORDS, entry)
    assert reason in unusable.reason


@pytest.mark.parametrize(("count", "between"), [(5001, "\n"), (30_000, "\n"), (30_000, ",")])
def test_a_list_that_is_too_long_is_refused_and_not_cut_short(count, between):
    words = list(map("".join, product("BDGHJLMN", repeat=5)))[:count]
    assert len(read(between.join(words[:5000])).words) == 5000
    with pytest.raises(WordListError, match="at most 5,000 words"):
        read(between.join(words))


def test_a_document_is_refused_with_what_to_do_instead():
    with pytest.raises(WordListError, match="paste them"):
        read(zipped(**{"[Content_Types].xml": "<Types/>", "word/document.xml": "<p>cat</p>"}))
