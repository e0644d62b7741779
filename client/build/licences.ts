/**
 * Writes the licences of the packages that end up in the bundle: to `licences.json` for the About
 * page, and to a committed file, because the Python package must name its own before it is built.
 */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { normalizePath, type Plugin } from "vite";

const COMMITTED = "licences/bundled.txt";
const HEADING = "The fonts and libraries that are sent to browsers. The build writes this file.\n";

/** The folder of the innermost package on a path. */
const PACKAGE = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;

/** `others` names packages that are sent to browsers from outside the bundle. */
export function licences(others: readonly string[]): Plugin {
  return {
    name: "licences",
    generateBundle(_, bundle) {
      // Vite's own `build.license` sees only scripts, and would miss the fonts.
      const folders = Object.values(bundle)
        .flatMap((file) => file.type === "chunk" ? file.moduleIds : file.originalFileNames)
        .flatMap((path) => PACKAGE.exec(normalizePath(path))?.[0] ?? [])
        .concat(others.map((name) => `node_modules/${name}`));
      const notices = [...new Set(folders)].map(notice).sort((a, b) =>
        a.title.localeCompare(b.title)
      );
      this.emitFile({ type: "asset", fileName: "licences.json", source: JSON.stringify(notices) });
      const texts = notices.map(({ title, text }) => `==== ${title} ====\n\n${text.trim()}\n`);
      writeFileSync(COMMITTED, [HEADING, ...texts].join("\n").replaceAll("\r\n", "\n"));
    },
  };
}

function notice(folder: string): { title: string; summary: string; text: string } {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} has no licence file to show.`);
  return {
    title: name,
    summary: `Version ${version}, ${license}`,
    text: readFileSync(`${folder}/${file}`, "utf8"),
  };
}
