"""Whatever any release saved opens, whole, in this one."""

import json
from pathlib import Path

import pytest

from parlour.store import migrations
from tests.golden.reading import event_fields, observe

GOLDEN = sorted(Path(__file__).parent.glob("format-*.db"))
each_format = pytest.mark.parametrize("file", GOLDEN, ids=lambda file: file.stem)


def recorded(file):
    return json.loads(file.with_suffix(".json").read_text())


def shaped_like(old, new):
    """`new`, less the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: shaped_like(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [shaped_like(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_every_format_has_a_golden_database():
    formats = (Path(migrations.__file__).parent / "versions").glob("format_*.py")
    assert {file.stem.replace("_", "-") for file in formats} == {file.stem for file in GOLDEN}


@pytest.mark.anyio
@each_format
async def test_games_replays_dailies_and_word_lists_are_as_they_were(file, database_url):
    golden = recorded(file)
    shown = await observe(file, golden["keys"], database_url)
    assert shaped_like(golden["shown"], shown) == golden["shown"]


@each_format
def test_no_event_has_lost_a_field_or_gained_a_required_one(file):
    current = event_fields()
    for event, fields in recorded(file)["events"].items():
        assert fields.keys() <= current[event].keys(), event
        assert all(fields.get(name) for name, needed in current[event].items() if needed), event
