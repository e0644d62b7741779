/**
 * Adds the legacy build: a lowered copy of each finished script and style, under the same name in a
 * folder of its own, with the layer beside them. The page starts with a script that chooses.
 */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type InputOptions, type OutputOptions, rolldown } from "rolldown";
import type { Plugin, Rolldown } from "vite";
import type { Needs } from "../legacy/needs.ts";
import { digest, lowerStyles } from "./lowering.ts";

export const POLYFILLS = ["core-js", "dialog-polyfill", "focus-visible"];

const TARGET = ["chrome68", "safari14", "firefox78"];
const ENTRY = /<script type="module" crossorigin src="([^"]+)"><\/script>/;

/** Contents, by name. */
type Files = [string, string][];

export function legacy(): Plugin {
  return {
    name: "legacy",
    generateBundle: {
      // Only now are the styles split out, the imports final and the page written.
      order: "post",
      async handler(_, bundle) {
        const needs: Needs = { containers: [], formulas: [], queries: [], relations: [] };
        const styles = lowerSheets(bundle, needs);
        const scripts = await Promise.all([lowerScripts(bundle), buildLayer(needs)]);
        const files = [...styles, ...scripts.flat()];
        const folder = `assets/legacy-${digest(files.join())}/`;
        for (const [name, source] of files) {
          this.emitFile({ type: "asset", fileName: folder + name, source });
        }

        const source = buildStart();
        const start = `assets/start-${digest(source)}.js`;
        this.emitFile({ type: "asset", fileName: start, source });
        const page = bundle["index.html"] as Rolldown.OutputAsset;
        page.source = String(page.source).replace(
          ENTRY,
          `<link rel="modulepreload" crossorigin href="$1">
    <script id="start" defer src="./${start}" data-entry="$1" data-legacy="${folder}"></script>`,
        );
      },
    },
  };
}

function lowerSheets(bundle: Rolldown.OutputBundle, needs: Needs): Files {
  const page = String((bundle["index.html"] as Rolldown.OutputAsset).source);
  const [, first] = /rel="stylesheet"[^>]* href="\.\/([^"]+)"/.exec(page)!;
  return Object.values(bundle).flatMap((file): Files => {
    if (file.type !== "asset" || !file.fileName.endsWith(".css")) return [];
    // The fonts stay where they are.
    const css = lowerStyles(String(file.source), needs).replaceAll("url(./", "url(../");
    const before = file.fileName === first ? readFileSync("legacy/layer.css", "utf8") : "";
    return [[basename(file.fileName), before + css]];
  });
}

/** Each is an entry whose imports of the others are left alone, so that it stays one file. */
function lowerScripts(bundle: Rolldown.OutputBundle): Promise<Files> {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const code = new Map(chunks.map((chunk) => [basename(chunk.fileName), chunk.code]));
  return compile({
    input: Object.fromEntries([...code.keys()].map((name) => [name, name])),
    plugins: [{
      name: "chunks",
      resolveId: (id, importer) =>
        code.has(basename(id)) ? { id, external: importer !== undefined } : null,
      load: (id) => code.get(id),
    }],
    makeAbsoluteExternalsRelative: false,
    preserveEntrySignatures: "allow-extension",
  }, { entryFileNames: "[name]" });
}

function buildLayer(needs: Needs): Promise<Files> {
  const define = { NEEDS: JSON.stringify(needs) };
  return compile({ input: "legacy/layer.ts", transform: { define } }, { format: "iife" });
}

/** No minifier promises to write ES5, so it loses only its comments and indents. */
function buildStart(): string {
  return readFileSync("legacy/start.js", "utf8").replace(/^\s*(\/\/.*\n\s*)*/gm, "");
}

async function compile(input: InputOptions, output: OutputOptions): Promise<Files> {
  await using build = await rolldown({
    ...input,
    transform: { ...input.transform, target: TARGET },
  });
  const files = (await build.generate({ ...output, minify: true })).output;
  return files.flatMap((file): Files => file.type === "chunk" ? [[file.fileName, file.code]] : []);
}
