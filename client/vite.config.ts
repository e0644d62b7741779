import { defineConfig } from "vite";
import { budget } from "./build/budget.ts";
import { legacy, POLYFILLS } from "./build/legacy.ts";
import { licences } from "./build/licences.ts";

export default defineConfig({
  base: "./",
  plugins: [legacy(), licences(POLYFILLS), budget(120_000)],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../src/parlour/web/static",
    emptyOutDir: true,
    // The first with container queries. Any that is older is given the legacy build.
    target: ["chrome105", "safari16", "firefox110"],
    modulePreload: { polyfill: false },
    // The Content-Security-Policy allows no font as a data: address.
    assetsInlineLimit: 0,
  },
});
