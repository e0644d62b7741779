"""The base of every command, and the three that every game takes."""

import json
from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct

from parlour.errors import RuleError

Options = TypeVar("Options", bound=Struct)


class Command(Struct, frozen=True, kw_only=True, tag_field="type"):
    """Something that a player asks for. The room refuses a stale one before the rules see it."""

    @property
    def summary(self) -> str:
        """What it was, for telling a seat's owner what was sent in their name.

        Anything that may be secret comes after a colon.
        """
        return str(self.__struct_config__.tag).replace("_", " ").capitalize()


class Start(Command, frozen=True, tag="start"):
    """The host begins the game."""


class SetOptions(Command, frozen=True, tag="options"):
    """The host changes some options in the lobby. Those left out keep their values."""

    options: dict[str, Any]


class Again(Command, frozen=True, tag="again"):
    """The host takes a finished game back to the lobby, with the same group and options."""


def change_options(
    current: Options, changes: Mapping[str, Any], limits: Mapping[str, tuple[int, int]]
) -> Options:
    """Return `current` with `changes` made.

    `limits` has the least and the most that a host may ask for. They are not part of the options'
    type, which must go on reading whatever was once allowed.

    Raises `RuleError`, naming the option, if one is unknown or has a value that is not allowed.
    """
    values = msgspec.to_builtins(current)
    for name, value in changes.items():
        if name not in values:
            raise RuleError(
                "bad_options", f"There is no option {name[:40]!r}. Choose from {', '.join(values)}."
            )
        if name in limits and isinstance(value, int):
            least, most = limits[name]
            if not least <= value <= most:
                raise bad_options(f"choose from {least} to {most}", name)
    try:
        return msgspec.convert(values | dict(changes), type(current))
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$.")
        name = path.rstrip("`")
        raise bad_options(_advice(get_type_hints(type(current)).get(name)) or cause, name) from None


def bad_options(why: str, name: str = "") -> RuleError:
    subject = f"The option {name} is" if name else "The options are"
    return RuleError("bad_options", f"{subject} not valid: {why}.")


def _advice(option_type: object) -> str | None:
    """For an option with a fixed set of values, what they are."""
    if get_origin(option_type) is not Literal:
        return None
    return f"choose from {', '.join(map(json.dumps, get_args(option_type)))}"
