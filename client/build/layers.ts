/** Fails if imports break the client's layers or form a cycle. Imports of types count too. */

import { readdirSync } from "node:fs";

/** Each may import only itself and those after it. */
const LAYERS = ["app", "games", "room", "ui", "net"];
/** The one folder under `games/` that the others may import. */
const SHARED_BY_GAMES = "crossword";

/** What each file imports, with paths relative to `src/`. */
export type Graph = ReadonlyMap<string, readonly string[]>;

/** As much of the answer of `deno info --json` as matters here. */
export interface Info {
  modules: {
    specifier: string;
    dependencies?: Partial<Record<"code" | "type", { specifier?: string }>>[];
  }[];
}

/** The imports among the files under `root`, a URL that ends in a slash. */
export function readGraph({ modules }: Info, root: string): Graph {
  const within = (url?: string) => url?.startsWith(root) ? [url.slice(root.length)] : [];
  return new Map(modules.flatMap(({ specifier, dependencies = [] }) => {
    const imports = dependencies.flatMap(({ code, type }) => within((code ?? type)?.specifier));
    return within(specifier).map((file) => [file, imports] as const);
  }));
}

/** Everything that is wrong with a graph, a line each. */
export function findFaults(graph: Graph): string[] {
  const faults = [...graph].flatMap(([file, imports]) => {
    if (depthOf(file) < 0) return [`${file} is in no layer`];
    return imports.filter((imported) => !mayImport(file, imported))
      .map((imported) => `${file} may not import ${imported}`);
  });
  return [...faults, ...findCycles(graph).map((cycle) => `A cycle: ${cycle.join(" → ")}`)];
}

function depthOf(file: string): number {
  return LAYERS.indexOf(file.split("/")[0]!);
}

function mayImport(file: string, imported: string): boolean {
  if (depthOf(file) !== depthOf(imported)) return depthOf(file) < depthOf(imported);
  const [layer, folder] = imported.split("/");
  return layer !== "games" || folder === SHARED_BY_GAMES || folder === file.split("/")[1];
}

function findCycles(graph: Graph): string[][] {
  const seen = new Set<string>();
  function search(file: string, trail: string[]): string[][] {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file]];
    if (seen.has(file)) return [];
    seen.add(file);
    return (graph.get(file) ?? []).flatMap((imported) => search(imported, [...trail, file]));
  }
  return [...graph.keys()].flatMap((file) => search(file, []));
}

/** Deno follows one module, so it is given one that imports every file, tests included. */
function askDeno(root: URL): Info {
  const everything = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `import "${new URL(file, root)}";`);
  const module = `data:application/typescript,${encodeURIComponent(everything.join(""))}`;
  const { stdout } = new Deno.Command(Deno.execPath(), {
    args: ["info", "--json", module],
    stderr: "inherit",
  }).outputSync();
  return JSON.parse(new TextDecoder().decode(stdout));
}

if (import.meta.main) {
  const root = new URL("../src/", import.meta.url);
  const graph = readGraph(askDeno(root), root.href);
  const faults = graph.size ? findFaults(graph) : ["Deno found no files"];
  console.log(faults.join("\n") || `Checked the imports of ${graph.size} files`);
  Deno.exit(faults.length ? 1 : 0);
}
