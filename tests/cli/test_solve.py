import subprocess
import sys

import pytest

from tests.support.command_line import mistake, parlour


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    """The data folder of someone who has never hosted a game."""
    monkeypatch.setattr("parlour.cli.storage.user_data_path", lambda *_, **__: tmp_path / "home")
    monkeypatch.delenv("PARLOUR_DATA", raising=False)
    monkeypatch.delenv("PARLOUR_DATABASE", raising=False)
    return tmp_path / "home"


def test_letters_lists_the_best_words_and_creates_no_database(home):
    for flags in (), ("--data", home):
        assert parlour("solve", "letters", "gyh", "dnoeur", *flags).out.startswith("GREYHOUND")
    assert not home.exists()


def test_letters_uses_an_imported_list(tmp_path):
    (tmp_path / "mine.txt").write_text("hound\nzzyzx\n")
    parlour("words", "import", tmp_path / "mine.txt")
    assert parlour("solve", "letters", "GYHDNOEUR").out.split()[0] == "HOUND"
    assert parlour("solve", "letters", "QQ").out == "These letters make no word.\n"


def test_letters_does_not_pass_over_a_damaged_database(home):
    home.mkdir()
    (home / "parlour.db").write_text("This is a shopping list. " * 100)
    assert "not a database" in mistake("solve", "letters", "GYHDNOEUR")


def test_numbers_shows_the_route_and_says_when_it_falls_short():
    exact = parlour("solve", "numbers", 100, 25, 7, 5, 4, 2, "--target", 725)
    assert exact.out == "100 × 7 + 25 = 725\n  100 × 7 = 700\n  700 + 25 = 725\n"
    short = parlour("solve", "numbers", 100, 2, "--target", 203)
    assert short.out == "100 × 2 = 200 (the nearest possible: 3 away)\n"


def test_a_sign_that_the_terminal_lacks_does_not_lose_the_answer(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "parlour", "solve", "numbers", "9", "2", "--target", "7"]
    assert subprocess.check_output(command).split() == [b"9", b"?", b"2", b"=", b"7"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("letters AB3", "A to Z"),
        ("letters ABCDEFGHIJ", "1 to 9"),
        ("numbers 1 2 3 4 5 6 7 --target 100", "1 to 6"),
        ("numbers 5 0 --target 100", "Each tile"),
        ("numbers five --target 100", "TILE"),
        ("numbers 5", "--target"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(arguments, cause):
    assert cause in mistake("solve", *arguments.split())
