"""Word lists in JSON."""

import json
import re
from collections.abc import Iterable, Iterator

from parlour.words.importing.columns import WORD_LABELS
from parlour.words.importing.source import Item, Source
from parlour.words.importing.text import unaccented

_OPENING = re.compile(r'(?:\s*+(?:#|//|```).*+)*+\s*+(?=[\[{]\s*["\[\]{}])')
_LIST_KEYS = (*WORD_LABELS, "wordlist", "entries", "dictionary", "data")


def read_json(source: Source, text: str) -> Iterator[Item] | None:
    """Its items, if it is JSON. Raises `WordListError` if it is broken JSON."""
    if (opening := _OPENING.match(text)) is None:
        return None
    # Comments and code fences go, but their lines stay, so that an error names the right one.
    try:
        document = json.loads("\n" * opening[0].count("\n") + text[opening.end() :].rstrip("`\n "))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise source.fault(f"is broken JSON at {place}: {error.msg}.") from error
    except (RecursionError, ValueError) as error:
        raise source.fault("is JSON, but not a list of words.") from error
    return map(_item, enumerate(_rows(_unwrapped(document)), start=1))


def _unwrapped(document: list[object] | dict[str, object]) -> Iterable[object]:
    """The list inside `{"name": …, "words": […]}`, or the column of a table stored by columns."""
    if isinstance(document, dict):
        lists = {key: value for key, value in document.items() if isinstance(value, list | dict)}
        sizes = [len(value) for value in lists.values()]
        is_table = len(set(sizes)) == 1 and len(sizes) < sizes[0]
        for key, value in lists.items():
            is_column = is_table or (key.lower() in WORD_LABELS and _is_numbered(value))
            if key.lower() in _LIST_KEYS and (is_column or 2 * len(value) > sum(sizes)):
                return value
    return document


def _rows(items: Iterable[object]) -> Iterable[object]:
    """An object's keys are its words, unless they are only the numbers of its rows."""
    return items.values() if isinstance(items, dict) and _is_numbered(items) else items


def _is_numbered(items: object) -> bool:
    return isinstance(items, dict) and all(map(str.isdigit, items))


def _item(numbered: tuple[int, object]) -> Item:
    number, item = numbered
    word = _word(item)
    return Item(f"item {number}", word or json.dumps(item), word and unaccented(word).strip())


def _word(item: object) -> str | None:
    match item:
        case str(word) | [str(word), *_]:
            return word
        case dict():
            named = (value for key, value in item.items() if key.lower() in WORD_LABELS)
            return next((value for value in named if isinstance(value, str)), None)
    return None
