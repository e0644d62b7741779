"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from parlour.cli import app
from tests.support.command_line import parlour
from tests.support.manual import PAGES, ROOT, blocks, text_of

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def flags(command):
    for parameter in command.params:
        yield from (name for name in parameter.opts if name.startswith("--"))
    for inner in getattr(command, "commands", {}).values():
        yield from flags(inner)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_python_examples_give_what_they_show():
    examples = "\n".join(block for page in PAGES for block in blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "the manual", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted > 5) == (0, True)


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


def test_the_protocols_bot_finishes_a_game(server):
    (bot,) = blocks(ROOT / "docs" / "protocol.md", "python")
    printed = subprocess.check_output(
        [sys.executable, "-c", bot, server.url], text=True, timeout=90
    )
    assert printed in ("mastermind\n", "detectives\n")


def test_every_flag_is_documented():
    manual = text_of(ROOT / "docs" / "command-line.md") + text_of(ROOT / "docs" / "server.md")
    assert set(flags(typer.main.get_command(app))) <= set(re.findall(r"--[a-z-]+", manual))


@each_page
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', text_of(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
