import json

from tests.support.command_line import mistake, parlour
from tests.support.playing import some_guess


def info(data):
    return json.loads(parlour("words", "info", "--json", "--data", data).out)


def test_a_list_is_imported_reported_and_reset(tmp_path):
    standard = info(tmp_path)
    (tmp_path / "club.txt").write_text("The club's own words\n\nzzyzx\nQUOKKA\nemu\n")
    result = parlour("words", "import", tmp_path / "club.txt", "--data", tmp_path)
    assert "Words read: 3. Lines skipped: 1." in result.out
    assert "choose a word pack" in result.err
    assert info(tmp_path) == {"name": "club", "words": 3}
    parlour("words", "reset", "--data", tmp_path)
    assert info(tmp_path) == standard
    assert standard["words"] > 200_000


def test_a_dry_run_shows_the_words_and_makes_no_database(tmp_path):
    (tmp_path / "club.txt").write_text("yak\nemu\n")
    data = tmp_path / "data"
    result = parlour("words", "import", tmp_path / "club.txt", "--dry-run", "--data", data)
    assert result.out.endswith("Among them: EMU YAK\nNothing was changed.\n")
    assert not data.exists()


def test_a_bad_file_leaves_the_list_in_use(tmp_path):
    (tmp_path / "good.txt").write_text("emu\nyak\n")
    parlour("words", "import", tmp_path / "good.txt", "--name", "Zoo", "--data", tmp_path)
    (tmp_path / "empty.txt").touch()
    assert "empty" in mistake("words", "import", tmp_path / "empty.txt", "--data", tmp_path)
    assert "gone.txt" in mistake("words", "import", tmp_path / "gone.txt", "--data", tmp_path)
    assert "1024" in mistake("words", "import", tmp_path / "good.txt", "--max-mib", 10**15)
    assert info(tmp_path) == {"name": "Zoo", "words": 2}


def test_a_running_server_gives_an_import_to_new_games_only(fresh_server, clients, tmp_path):
    server = fresh_server
    running = clients.join(server, server.create_room("wobble"), "Ann")
    running.do("start")
    waiting = clients.watch(server, server.create_room("letters-numbers"))
    (tmp_path / "Zoo.txt").write_text("emu\nyak\n")
    parlour("words", "import", tmp_path / "Zoo.txt", "--data", server.data)

    assert clients.watch(server, server.create_room("wobble")).view["dictionary"] == "Zoo"
    waiting.until(lambda view: view["dictionary"] == "Zoo")
    running.until(lambda view: view["turn"] == "detectives")
    assert running.do("guess", **some_guess(running.view))["dictionary"] != "Zoo"


def test_words_are_allowed_and_banned_without_replacing_the_dictionary(tmp_path):
    def run(*arguments):
        return parlour(*arguments, "--data", tmp_path).out

    standard = info(tmp_path)
    assert "SNOGGLE, ZORP" in run("words", "allow", "snoggle", "Zorp")
    run("words", "ban", "greyhound", "zorp")
    rulings = {"allowed": ["SNOGGLE"], "banned": ["GREYHOUND", "ZORP"]}
    assert info(tmp_path) == standard | rulings
    assert "GREYHOUND" not in run("solve", "letters", "GYHDNOEUR")
    assert "SNOGGLE" in run("solve", "letters", "ELGGONS")

    (tmp_path / "club.txt").write_text("greyhound\nemu\nyak\n")
    run("words", "import", tmp_path / "club.txt")
    run("words", "ban", "zorp")
    assert info(tmp_path) == {"name": "club", "words": 3, **rulings}
    assert "--all" in run("words", "reset")
    assert info(tmp_path) == standard | rulings
    run("words", "reset", "--all")
    assert info(tmp_path) == standard


def test_one_bad_word_changes_nothing(tmp_path):
    assert "don't" in mistake("words", "allow", "zorp", "don't", "--data", tmp_path)
    assert "allowed" not in info(tmp_path)
