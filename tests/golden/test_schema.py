"""Stored types only ever grow, and each time that they do there is a new format and a corpus."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from parlour.store import migrations
from tests.golden.comparing import assert_same
from tests.golden.corpus import Corpus
from tests.golden.schema import REQUIRED, schema, walk

CORPORA = Corpus.every()
each_corpus = pytest.mark.parametrize("corpus", CORPORA, ids=lambda each: f"format {each.format}")

NEVER_SAVED = {"scripted", "practice"}
"""A Daily Case folds the first from its puzzle, and the second is no part of a match."""


def query(corpus, sql):
    with closing(sqlite3.connect(f"{corpus.database.as_uri()}?immutable=1", uri=True)) as database:
        return database.execute(sql).fetchall()


def test_every_format_has_a_corpus_of_that_format():
    files = (Path(migrations.__file__).parent / "versions").glob("format_*.py")
    formats = sorted(int(file.stem.removeprefix("format_")) for file in files)
    assert [int(query(each, "SELECT * FROM alembic_version")[0][0]) for each in CORPORA] == formats


def test_a_change_to_a_stored_type_comes_with_a_new_format():
    assert schema() == CORPORA[-1].record["schema"]


@each_corpus
def test_whatever_a_format_could_hold_can_still_be_read(corpus):
    old, new = corpus.record["schema"], schema()
    for path, values in old["holds"].items():
        assert set(values) <= set(new["holds"].get(path, ())), path
    for path, default in old["defaults"].items():
        if default != REQUIRED:
            was, now = json.loads(default), json.loads(new["defaults"][path])
            if f"{path}[0]" in old["holds"]:  # A tuple may gain a last field, with a default.
                now = now[: len(was)]
            assert_same(was, now, path)
    for path in new["defaults"].keys() - old["defaults"].keys():
        holder, _, tag = path.rpartition(".")[0].rpartition("/")
        was_stored = {f"{form} {tag}".strip() for form in ("object", "row")}
        if was_stored & set(old["holds"].get(holder, ())):
            assert new["defaults"][path] != REQUIRED, path


def test_the_corpora_hold_every_type_of_event_clue_draft_and_preview():
    seen = set()

    def note(game, value):
        if isinstance(value, dict) and isinstance(value.get("type"), str):
            seen.add(("room" if value["type"].startswith("room.") else game, value["type"]))
        if isinstance(value, dict | list):
            for inner in value.values() if isinstance(value, dict) else value:
                note(game, inner)

    for corpus in CORPORA:
        for table, column in ("entries", "events"), ("drafts", "batch"):
            for game, text in query(
                corpus, f"SELECT game, {column} FROM {table} JOIN rooms ON id=room"
            ):
                note(game if table == "entries" else f"{game} draft", json.loads(text))

    for path, values in schema()["holds"].items():
        game = path.partition("/")[0].replace("preview", "draft")
        tags = {value.removeprefix("object ") for value in values if value.startswith("object ")}
        for tag in tags - NEVER_SAVED:
            # A daily can hold any event of Wobble's, though most never happen in one.
            assert (game, tag) in seen or (game == "daily" and ("wobble", tag) in seen), (path, tag)


def test_no_stored_type_has_a_limit_that_a_release_could_tighten():
    limits = ("gt", "ge", "lt", "le", "multiple_of", "min_length", "max_length", "pattern")
    for path, info in walk():
        if not re.match(r"[\w-]+ (draft|preview)", path):  # These are passed on without decoding.
            assert all(getattr(info, limit, None) is None for limit in limits), path
            assert not hasattr(getattr(info, "cls", None), "__post_init__"), path
