import assert from "node:assert/strict";
import { findFaults, readGraph } from "./layers.ts";

function faults(imports: Record<string, string[]>): string[] {
  return findFaults(new Map(Object.entries(imports)));
}

Deno.test("imports may run down the layers, within a game, and to what games share", () => {
  const imports = {
    "app/main.tsx": ["games/wobble/game.tsx", "net/api.ts"],
    "games/wobble/game.tsx": ["games/wobble/lobby/phone.tsx", "games/crossword/rules.tsx"],
    "games/crossword/rules.tsx": ["room/kit.ts", "ui/kit.ts"],
    "room/kit.ts": ["room/table/paused.tsx", "ui/kit.ts"],
    "ui/kit.ts": ["net/api.ts"],
  };
  assert.deepEqual(faults(imports), []);
});

for (
  const [file, imported] of [
    ["net/api.ts", "ui/kit.ts"],
    ["ui/kit.ts", "room/game.ts"],
    ["room/room.tsx", "games/crossword/rules.tsx"],
    ["games/wobble/game.tsx", "app/registry.ts"],
    ["games/dailies/phone.tsx", "games/wobble/phone.css"],
    ["games/crossword/rules.tsx", "games/wobble/protocol.ts"],
  ] as const
) {
  Deno.test(`${file} may not import ${imported}`, () => {
    assert.deepEqual(faults({ [file]: [imported] }), [`${file} may not import ${imported}`]);
  });
}

Deno.test("a file outside the layers is a fault", () => {
  assert.deepEqual(faults({ "utils/misc.ts": [] }), ["utils/misc.ts is in no layer"]);
});

Deno.test("a cycle is a fault, even one that only an import of types closes", () => {
  const root = "file:///client/src/";
  const at = (file: string) => ({ specifier: `${root}ui/${file}` });
  const modules = [
    {
      ...at("kit.ts"),
      dependencies: [{ code: at("a.ts") }, { code: { specifier: "npm:preact" } }],
    },
    { ...at("a.ts"), dependencies: [{ code: at("b.ts") }] },
    { ...at("b.ts"), dependencies: [{ type: at("a.ts") }] },
    { specifier: "npm:preact" },
  ];
  assert.deepEqual(findFaults(readGraph({ modules }, root)), [
    "A cycle: ui/a.ts → ui/b.ts → ui/a.ts",
  ]);
});
