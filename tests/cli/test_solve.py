import sys

import pytest

from parlour.cli import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Run `parlour` for someone who has never hosted a game. Gives (status, output, errors)."""
    monkeypatch.setattr("parlour.cli.storage.user_data_path", lambda *_, **__: tmp_path / "home")
    monkeypatch.delenv("PARLOUR_DATA", raising=False)
    monkeypatch.delenv("PARLOUR_DATABASE", raising=False)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["parlour", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, *capsys.readouterr()

    return run


def test_letters_lists_the_best_words_and_creates_no_database(run, tmp_path):
    status, output, _ = run("solve", "letters", "gyh", "dnoeur")
    assert (status, output.split()[0]) == (0, "GREYHOUND")
    assert not list(tmp_path.iterdir())


def test_letters_uses_an_imported_list(run, tmp_path):
    (tmp_path / "mine.txt").write_text("hound\nzzyzx\n")
    run("words", "import", tmp_path / "mine.txt")
    assert run("solve", "letters", "GYHDNOEUR")[1].split()[0] == "HOUND"
    assert run("solve", "letters", "QQ")[1] == "These letters make no word.\n"


def test_numbers_shows_the_route_and_says_when_it_falls_short(run):
    _, output, _ = run("solve", "numbers", 100, 25, 7, 5, 4, 2, "--target", 725)
    assert output == "100 × 7 + 25 = 725\n  100 × 7 = 700\n  700 + 25 = 725\n"
    _, output, _ = run("solve", "numbers", 100, 2, "--target", 203)
    assert output == "100 × 2 = 200 (the nearest possible: 3 away)\n"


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
def test_a_mistake_gets_one_line_that_names_it(run, arguments, cause):
    status, output, errors = run("solve", *arguments.split())
    assert (status > 0, output, errors.count("\n")) == (True, "", 1)
    assert cause in errors
