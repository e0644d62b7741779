"""The types that are stored as JSON, flattened so that two releases' can be compared."""

from msgspec import NODEFAULT, inspect, json

from parlour.games.registry import GAMES
from parlour.rooms.live.drafts import SavedDraft
from parlour.rooms.model.events import AnyRoomEvent

REQUIRED = "required"


def stored_types():
    """By the name that a path in the schema begins with. A daily's puzzle is inside its event."""
    types = {"room": AnyRoomEvent, "saved draft": SavedDraft}
    for kind, game in GAMES.items():
        types[kind] = game.types.event
        types[f"{kind} draft"] = game.types.draft
        types[f"{kind} preview"] = game.types.preview
    return types


def schema():
    """For each place in a stored value, what it may hold; and for each field, its default."""
    holds, defaults = {}, {}
    for path, info in walk():
        if (name := _name(info)) is not None:
            holds.setdefault(path, set()).update(name)
        if isinstance(info, inspect.StructType):
            defaults |= {inner: _default(field) for inner, field in _fields(path, info)}
    return {"holds": {path: sorted(names) for path, names in holds.items()}, "defaults": defaults}


def walk():
    """Every type that is part of a stored one, with its path."""
    for name, stored in stored_types().items():
        yield from _walk(name, inspect.type_info(stored))


def _walk(path, info):
    yield path, info
    match info:
        case inspect.StructType():
            inner = [(place, field.type) for place, field in _fields(path, info)]
        case inspect.NamedTupleType():
            inner = [(f"{path}[{at}]", field.type) for at, field in enumerate(info.fields)]
        case inspect.Metadata():
            inner = [(path, info.type)]
        case inspect.UnionType():
            inner = [(path, member) for member in info.types]
        case inspect.CollectionType():
            inner = [(f"{path}[]", info.item_type)]
        case inspect.TupleType():
            inner = [(f"{path}[{at}]", item) for at, item in enumerate(info.item_types)]
        case inspect.DictType():
            inner = [(f"{path}{{key}}", info.key_type), (f"{path}{{}}", info.value_type)]
        case _:
            inner = []
    for place, each in inner:
        yield from _walk(place, each)


def _fields(path, struct):
    for position, field in enumerate(struct.fields):
        yield (
            f"{path}/{struct.tag or ''}.{position if struct.array_like else field.encode_name}",
            field,
        )


def _name(info):
    match info:
        case inspect.Metadata() | inspect.UnionType():
            return None
        case inspect.LiteralType():
            return map(repr, info.values)
        case inspect.StructType():
            return [f"{'row' if info.array_like else 'object'} {info.tag or ''}".strip()]
        case inspect.CollectionType() | inspect.TupleType() | inspect.NamedTupleType():
            return ["array"]
    return [type(info).__name__.removesuffix("Type").lower()]


def _default(field):
    if field.required:
        return REQUIRED
    default = field.default if field.default_factory is NODEFAULT else field.default_factory()
    return json.encode(default, order="deterministic").decode()
