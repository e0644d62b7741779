"""Write the client's protocol types from the Python ones. With --check, fail if they are stale."""

import inspect
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import msgspec.inspect as mi
from deno import find_deno_bin

from parlour.games.crossword.model.commands import Guess, GuessDraft, Pass, SumPreview
from parlour.games.crossword.model.sides import Tally
from parlour.games.crossword.review.shapes import Review
from parlour.games.crossword.views.shapes import CrosswordView
from parlour.games.game import Game
from parlour.games.registry import DAILIES, GAMES
from parlour.replays.shapes import Replay
from parlour.rooms.model.commands import RoomCommand
from parlour.rooms.model.views import OwnView, RoomView
from parlour.web import protocol
from parlour.web.console import shapes as console

CLIENT = Path(__file__).parent.parent / "client"
HEADER = "// Generated from the Python types by scripts/generate_protocol.py. Do not edit.\n"
FOLDERS = {
    "daily": "dailies",
    "letters-numbers-daily": "letters-numbers/daily",
    "letters-numbers-practice": "letters-numbers/practice",
}
"""The client's folders that are not named for their game's kind."""

SCALARS: dict[type[mi.Type], str] = {
    mi.AnyType: "unknown",
    mi.RawType: "unknown",
    mi.NoneType: "null",
    mi.BoolType: "boolean",
    mi.IntType: "number",
    mi.FloatType: "number",
    mi.StrType: "string",
    mi.DateType: "string",
}


class Module:
    """One TypeScript file: the declarations of some types, and of all that they refer to.

    A type that one of `bases` declares is imported from there.
    """

    def __init__(self, folder: str, *bases: "Module") -> None:
        self.path = CLIENT / "src" / folder / "protocol.ts"
        self._imports: dict[Module, set[str]] = {base: set() for base in bases}
        self._classes: dict[str, type] = {}
        self._declarations: list[str] = []

    def add(self, declaration: str) -> None:
        self._declarations.append(declaration)

    def name(self, annotation: Any, *, sent: bool = False) -> str:
        """Declare a Python type and return its TypeScript spelling.

        In a type that the client sends, a field with a default may be left out.
        """
        return self._spell(mi.type_info(annotation), sent)

    def text(self) -> str:
        command = [find_deno_bin(), "fmt", "--ext", "ts", "-"]
        imports = "".join(self._import(base) for base, names in self._imports.items() if names)
        source = "\n".join([HEADER, imports, *self._declarations])
        return subprocess.check_output(command, input=source, encoding="utf-8", cwd=CLIENT)

    def _import(self, base: "Module") -> str:
        path = Path(os.path.relpath(base.path, self.path.parent)).as_posix()
        return f'import type {{ {", ".join(sorted(self._imports[base]))} }} from "{path}";\n'

    def _spell(self, info: mi.Type, sent: bool) -> str:
        match info:
            case mi.Metadata():
                return self._spell(info.type, sent)
            case mi.LiteralType():
                return " | ".join(json.dumps(value) for value in info.values)
            case mi.EnumType():
                return " | ".join(json.dumps(member.value) for member in info.cls)
            case mi.UnionType():
                return " | ".join(self._spell(member, sent) for member in info.types)
            case mi.CollectionType():
                item = self._spell(info.item_type, sent)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case mi.TupleType():
                return f"[{', '.join(self._spell(item, sent) for item in info.item_types)}]"
            case mi.DictType():
                return f"Record<string, {self._spell(info.value_type, sent)}>"
            case mi.StructType():
                return self._declare(info, sent)
        return SCALARS[type(info)]

    def _declare(self, struct: mi.StructType, sent: bool) -> str:
        name = struct.cls.__name__
        if name in self._classes:
            if self._classes[name] is not struct.cls:
                raise SystemExit(f"Two types in one protocol are both called {name}.")
            return name
        self._classes[name] = struct.cls
        for base, names in self._imports.items():
            if base._classes.get(name) is struct.cls:
                names.add(name)
                return name
        omits = sent or struct.cls.__struct_config__.omit_defaults
        fields = [f"{struct.tag_field}: {json.dumps(struct.tag)};"] if struct.tag else []
        for field in struct.fields:
            optional = "?" if omits and not field.required else ""
            fields.append(f"{field.encode_name}{optional}: {self._spell(field.type, sent)};")
        summary = inspect.cleandoc(struct.cls.__doc__ or "").partition("\n")[0]
        comment = f"/** {summary} */\n" if summary else ""
        self.add(f"{comment}export interface {name} {{\n" + "\n".join(fields) + "\n}\n")
        return name


def net_module() -> Module:
    module = Module("net")
    module.add(f"export type ClientFrame = {module.name(protocol.ClientFrame, sent=True)};\n")
    module.add(f"export type ServerFrame = {module.name(protocol.ServerFrame)};\n")
    module.add(f"export type RoomCommand = {module.name(RoomCommand, sent=True)};\n")
    for request in protocol.REQUESTS:
        module.name(request, sent=True)
    for answer in (RoomView, OwnView, Replay, *protocol.ANSWERS):
        module.name(answer)
    codes = ", ".join(f"{code.name}: {code.value}" for code in protocol.CloseCode)
    module.add(f"export const CloseCode = {{ {codes} }} as const;\n")
    return module


def crossword_module(net: Module) -> Module:
    module = Module("games/crossword", net)
    for request in (Guess, Pass, GuessDraft):
        module.name(request, sent=True)
    for answer in (CrosswordView, Tally, SumPreview, Review):
        module.name(answer)
    return module


def console_module(net: Module) -> Module:
    module = Module("app/console", net)
    for request in console.REQUESTS:
        module.name(request, sent=True)
    for answer in console.ANSWERS:
        module.name(answer)
    return module


def game_module(kind: str, game: Game[Any], *bases: Module) -> Module:
    module, types = Module(f"games/{FOLDERS.get(kind, kind)}", *bases), game.types
    view = f"{module.name(RoomView)} & {module.name(types.public_view)}"
    if types.private_view is not None:
        view += f" & Partial<{module.name(types.private_view)}>"
    module.add(f"export type View = {view};\n")
    members = {
        "view": "View",
        "command": module.name(types.command, sent=True),
        "draft": module.name(types.draft, sent=True),
        "preview": module.name(types.preview),
        "review": module.name(types.review),
    }
    for daily in DAILIES.values():
        if daily.game is game:
            members |= {"result": module.name(daily.result), "summary": module.name(daily.summary)}
    body = "\n".join(f"{name}: {spelling};" for name, spelling in members.items())
    module.add(f"export interface GameProtocol {{\n{body}\n}}\n")
    return module


def enclosing(kind: str, games: list[Module]) -> list[Module]:
    """The module of any game within whose folder this one lives, and whose types it shares."""
    folder = CLIENT / "src" / "games" / FOLDERS.get(kind, kind)
    return [module for module in games if module.path.parent == folder.parent]


def main() -> None:
    net = net_module()
    crossword = crossword_module(net)
    games: list[Module] = []
    for kind, game in GAMES.items():
        games.append(game_module(kind, game, net, crossword, *enclosing(kind, games)))
    for module in (net, crossword, console_module(net), *games):
        path, text = module.path, module.text()
        if "--check" not in sys.argv:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            raise SystemExit(f"{path} is stale: run scripts/generate_protocol.py.")


if __name__ == "__main__":
    main()
