/** Fails the build if reaching any game or page takes too much script and style. */

import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";

export interface BuiltFile {
  content: string | Uint8Array;
  /** The files that are fetched with this one. */
  needs: readonly string[];
}

/** The gzipped bytes of `roots` and of all that they need, counting each file once. */
export function weigh(files: ReadonlyMap<string, BuiltFile>, roots: readonly string[]): number {
  const fetched = new Set(roots);
  let bytes = 0;
  for (const name of fetched) {
    const { content, needs } = files.get(name)!;
    bytes += gzipSync(content).length;
    needs.forEach((needed) => fetched.add(needed));
  }
  return bytes;
}

export function budget(limit: number): Plugin {
  return {
    name: "budget",
    // Only now are the styles split out and the imports final.
    writeBundle(_, bundle) {
      const files = new Map<string, BuiltFile>();
      for (const [name, file] of Object.entries(bundle)) {
        files.set(
          name,
          file.type === "asset" ? { content: file.source, needs: [] } : {
            content: file.code,
            needs: [...file.imports, ...file.viteMetadata?.importedCss ?? []],
          },
        );
      }
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entry = chunks.find((chunk) => chunk.isEntry)!;
      const start = [...files.keys()].find((name) => name.startsWith("assets/start-"))!;
      const games = chunks.filter((chunk) => sourceOf(chunk).endsWith("/game.tsx"));

      // Part of a game is weighed with that game. Any other page may go on to load the heaviest.
      for (const chunk of chunks.filter((chunk) => chunk.isDynamicEntry)) {
        const source = sourceOf(chunk);
        const own = games.filter((game) => folderOf(game) === folderOf(chunk));
        const bytes = Math.max(
          ...(own.length ? own : [chunk, ...games]).map((game) =>
            weigh(files, [start, entry.fileName, chunk.fileName, game.fileName])
          ),
        );
        const report = `${source} takes ${(bytes / 1000).toFixed(1)} of ${
          limit / 1000
        } KB, gzipped`;
        if (bytes > limit) this.error(report);
        this.info(report);
      }
    },
  };
}

function sourceOf(chunk: Rolldown.OutputChunk): string {
  return chunk.facadeModuleId?.split("/src/").pop() ?? chunk.fileName;
}

/** Such as `games/wobble`. */
function folderOf(chunk: Rolldown.OutputChunk): string {
  return sourceOf(chunk).split("/", 2).join("/");
}
