import gzip
from functools import partial

import pytest

from parlour.console.uploads import read_upload
from parlour.words.importing.apart import read_apart
from parlour.words.importing.packs import read_pack
from parlour.words.importing.source import Source, WordListError

WORDS = "zebra\r\ncafé\r\nZebra\r\nokapi\r\nno\r\n".encode()
SHORT = Source("club.txt", WORDS)
LONG = Source("club.txt", WORDS * 1000)
PACKED = Source("club.txt", gzip.compress(WORDS))


def test_an_upload_comes_back_as_it_is_stored_with_its_preview():
    upload = read_apart(partial(read_upload, typed_name=" Zoë's club\0 "), LONG)
    assert upload.listing == "CAFE\nNO\nOKAPI\nZEBRA"
    assert (upload.preview.name, upload.preview.words) == ("Zoë's club", 4)


def test_a_pack_comes_back_with_what_could_not_be_used():
    pack = read_apart(partial(read_pack, banned={"OKAPI"}), LONG)
    assert pack.words == ("ZEBRA", "CAFE")
    assert [each.entry for each in pack.unusable] == ["okapi", "no"]


def test_a_refusal_comes_back_in_its_own_words():
    with pytest.raises(WordListError, match=r"^née.gz is empty"):
        read_apart(read_pack, Source("née.gz", gzip.compress(b"")))


def test_the_reader_runs_nothing_from_the_folder_that_the_server_was_started_in(
    tmp_path, monkeypatch
):
    (tmp_path / "msgspec.py").write_text("raise SystemExit('the wrong one')")
    monkeypatch.chdir(tmp_path)
    assert read_apart(read_pack, PACKED).words == ("ZEBRA", "CAFE", "OKAPI")


@pytest.fixture
def readers_die(tmp_path, monkeypatch):
    (tmp_path / "msgspec.py").write_text("raise MemoryError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.mark.parametrize("file", [LONG, PACKED], ids=["long", "packed"])
def test_a_reader_that_dies_is_reported_with_its_last_words(readers_die, file):
    with pytest.raises(WordListError, match=r"^club.txt could not be read: MemoryError\.$"):
        read_apart(read_pack, file)


def test_a_short_text_needs_no_process(readers_die):
    assert read_apart(read_pack, SHORT).words == ("ZEBRA", "CAFE", "OKAPI")
