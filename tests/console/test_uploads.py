import pytest

from parlour.console.uploads import read_upload
from parlour.words.importing.source import Source, WordListError

CLUB = Source("club.txt", "zebra\r\ncafé\r\nZebra\r\nokapi\r\n".encode())


def test_an_upload_comes_back_as_it_is_stored_with_its_preview():
    upload = read_upload(CLUB, " Zoë's club\0 ")
    assert upload.listing == "CAFE\nOKAPI\nZEBRA"
    assert (upload.preview.name, upload.preview.words) == ("Zoë's club", 3)


def test_a_refusal_comes_back_in_its_own_words():
    with pytest.raises(WordListError, match=r"^née.txt is empty"):
        read_upload(Source("née.txt", b""), "")


def test_the_reader_runs_nothing_from_the_folder_that_the_server_was_started_in(
    tmp_path, monkeypatch
):
    (tmp_path / "msgspec.py").write_text("raise SystemExit('the wrong one')")
    monkeypatch.chdir(tmp_path)
    assert read_upload(CLUB, "").preview.words == 3


def test_a_reader_that_dies_is_reported_with_its_last_words(tmp_path, monkeypatch):
    (tmp_path / "msgspec.py").write_text("raise MemoryError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(WordListError, match=r"^club.txt could not be read: MemoryError\.$"):
        read_upload(CLUB, "")
