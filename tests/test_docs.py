"""The manual's examples run, its links lead somewhere, and it names all that is public."""

import ast
import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import msgspec.inspect
import pytest
import typer

import parlour as package
from parlour.cli import app
from parlour.games.game import _WRONG_PHASE
from parlour.games.registry import GAMES
from parlour.rooms.model.commands import RoomCommand
from parlour.rooms.model.views import OwnView, RoomView
from parlour.web.app import create_app
from parlour.web.protocol import ClientFrame, CloseCode, ServerFrame
from parlour.web.settings import Settings
from tests.support.command_line import parlour
from tests.support.manual import PAGES, ROOT, blocks, text_of

DOCS = ROOT / "docs"
SOURCE = ROOT / "src" / "parlour"
PROTOCOL = sorted(DOCS.glob("protocol*.md"))
OPERATING = [DOCS / "command-line.md", DOCS / "server.md"]
PAGES_BY_GAME = {
    "wobble": ["wobble"],
    "manhunt": ["manhunt", "wobble"],
    "letters-numbers": ["letters-numbers"],
    "daily": ["solo", "wobble"],
    "letters-numbers-daily": ["solo", "letters-numbers"],
    "letters-numbers-practice": ["solo", "letters-numbers"],
}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"^```.*?^```", "", text_of(page), flags=re.MULTILINE | re.DOTALL)


def spans(*pages):
    """Everything that these pages put between backticks."""
    return [span for page in pages for span in re.findall(r"`([^`]+)`", prose(page))]


def names(*pages):
    return {name for span in spans(*pages) for name in re.findall(r"[\w-]+", span)}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    return re.findall(r"\]\((?!https?:)([^)\s]+)", text_of(page))


def commands(command, path="parlour"):
    """Each command that can be run, by the words that run it."""
    if not (inner := getattr(command, "commands", None)):
        yield path, command
    for name, each in (inner or {}).items():
        yield from commands(each, f"{path} {name}")


def vocabulary(*types):
    """The tags and fields of these types, and of all that they hold."""
    found, waiting = set(), list(msgspec.inspect.multi_type_info([t for t in types if t]))
    while waiting:
        match waiting.pop():
            case msgspec.inspect.StructType(tag=tag, fields=fields):
                found |= {tag, *(field.encode_name for field in fields)}
                waiting += [field.type for field in fields]
            case msgspec.inspect.UnionType(types=members):
                waiting += members
            case msgspec.inspect.CollectionType(item_type=item):
                waiting.append(item)
    return found - {None}


def refusal_codes():
    codes = {code for code, _ in _WRONG_PHASE.values()}
    for file in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(text_of(file))):
            match call:
                case ast.Call(ast.Name("RuleError" | "Refusal" | "Problem"), [code, *_]):
                    choices = [code.body, code.orelse] if isinstance(code, ast.IfExp) else [code]
                    codes |= {each.value for each in choices if isinstance(each, ast.Constant)}
                case ast.Call(ast.Name("read_sent"), [ast.Constant(what), *_]):
                    codes.add(f"bad_{what}")
                case ast.Call(ast.Name("ration"), [_, ast.Constant(what), _]):
                    codes.add(f"too_many_{what}")
    return codes


COMMANDS = dict(commands(typer.main.get_command(app)))


def test_the_python_examples_give_what_they_show_for_every_public_name():
    examples = "\n".join(block for page in PAGES for block in blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "the manual", None, 0)
    assert doctest.DocTestRunner().run(test).failed == 0
    assert set(re.findall(r"parlour\.(\w+)", examples)) == set(package.__all__)


def test_the_shell_examples_print_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PARLOUR_DATA", str(tmp_path))
    Path("club.txt").write_text("\n".join(letter * 3 for letter in "abcdefghijklmnopqrstuvwxyz"))
    session = "".join(block for page in PAGES for block in blocks(page, "console"))
    examples = re.findall(r"^\$ parlour (.*)\n((?:[^$].*\n|\n)*)", session, re.MULTILINE)
    assert len(examples) >= 4
    for command, shown in examples:
        printed = parlour(*shlex.split(command)).out
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize(
    ("page", "endings"),
    [("protocol.md", {"mastermind", "detectives"}), ("protocol-letters-numbers.md", {"100"})],
)
def test_the_bots_finish_their_games(server, page, endings):
    (bot,) = blocks(DOCS / page, "python")
    command = [sys.executable, "-c", bot, server.url]
    assert subprocess.check_output(command, text=True, timeout=120).strip() in endings


def test_the_typed_sums_come_to_their_totals():
    page = text_of(DOCS / "letters-and-numbers.md")
    tiles = [int(tile) for tile in re.search(r"With the tiles ([\d ]+):", page)[1].split()]
    rows = re.findall(r"^\| (`.*`) \| (\d+) \|", page, re.MULTILINE)
    assert rows
    for typed, total in rows:
        totals = {package.evaluate_sum(text, tiles) for text in re.findall("`(.*?)`", typed)}
        assert totals == {int(total)}


def test_every_command_and_flag_is_documented():
    manual = "".join(map(text_of, OPERATING))
    assert [path for path in COMMANDS if path not in manual] == []
    options = [option for command in COMMANDS.values() for option in command.params]
    flags = {name for each in options for name in each.opts + each.secondary_opts if "--" in name}
    assert flags | {"--dev"} == {name for name in names(*OPERATING) if name.startswith("--")}


def test_every_variable_is_documented():
    """The manual says which flags are variables, and names the variables that are not flags."""
    everywhere, nowhere = (
        {"--data", "--database", "--public-url", "--max-mib"},
        {"--json", "--plot"},
    )
    variables = set()
    for path, command in COMMANDS.items():
        for option in command.params:
            flag = option.opts[0]
            is_setting = path in ("parlour serve", "parlour simulate") and flag not in nowhere
            expected = "PARLOUR_" + flag[2:].upper().replace("-", "_")
            assert option.envvar == (expected if is_setting or flag in everywhere else None)
            variables.add(option.envvar)
    code = "".join(map(text_of, [*SOURCE.rglob("*.py"), *(ROOT / "scripts").rglob("*.py")]))
    assert set(re.findall(r"PARLOUR_[A-Z_]+", code)) - variables <= names(*PAGES)


@pytest.mark.anyio
async def test_the_routes_are_just_those_documented(node):
    *routes, _the_pages = create_app(Settings(), node.services).routes
    served = {
        f"{method} {re.sub(r'{[a-z]+}', '*', route.path)}"
        for route in routes
        for method in route.methods - {"HEAD"}
    }
    documented = {
        re.sub(r"/[A-Z]+", "/*", span).partition("?")[0]
        for span in spans(*PROTOCOL, *OPERATING)
        if re.match("(GET|PUT|POST|DELETE) /", span)
    }
    assert documented == served


def test_all_that_every_room_sends_and_takes_is_documented():
    shared = vocabulary(ClientFrame, ServerFrame, RoomCommand, RoomView, OwnView)
    page = DOCS / "protocol.md"
    assert shared - names(page) == set()
    assert [code for code in CloseCode if f"| {code.value} |" not in text_of(page)] == []


@pytest.mark.parametrize("kind", GAMES)
def test_all_that_a_game_sends_and_takes_is_documented(kind):
    types, pages = GAMES[kind].types, PAGES_BY_GAME[kind]
    views = types.public_view, types.private_view, types.preview, types.review
    documented = names(DOCS / "protocol.md", *(DOCS / f"protocol-{page}.md" for page in pages))
    assert vocabulary(types.command, types.draft, *views) - documented == set()


def test_every_refusal_is_documented():
    sections = "".join(prose(page).partition("## Refusals")[2] for page in PROTOCOL)
    codes = refusal_codes()
    assert {"bad_token", "bad_frame", "too_many_rooms", "no_suggestion"} <= codes
    assert codes - set(re.findall(r"`(\w+)`", sections)) == set()


def test_words_in_italics_are_on_a_screen():
    files = [*(ROOT / "client" / "src").rglob("*.ts*"), *(SOURCE / "games").rglob("*.py")]
    code = " ".join(" ".join(text_of(file).split()) for file in files if "_test" not in file.name)
    code = code.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    pages = [page for page in PAGES if page.stem not in ("architecture", "balance", "performance")]
    manual = re.sub(r"`[^`]*`|\*\*", "", " ".join(" ".join(map(prose, pages)).split()))
    labels = set(re.findall(r"\*([A-Z][^*]*)\*", manual))
    on_screen = set(re.findall(r'(?<=["`>]) ?([A-Z][^"`<>{]*?) ?(?=["`<{])', code))
    assert "Use as the shared screen" in labels
    assert labels - on_screen == set()


@each_page
def test_links_lead_somewhere(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readmes_table_reaches_every_page():
    readme, *pages = PAGES
    table = text_of(readme).partition("## The manual")[2]
    assert [page.name for page in pages if f"(docs/{page.name})" not in table] == []
