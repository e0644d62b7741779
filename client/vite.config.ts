import { defineConfig } from "vite";
import { budget } from "./build/budget.ts";
import { licences } from "./build/licences.ts";

export default defineConfig({
  base: "./",
  plugins: [licences(), budget(120_000)],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../src/parlour/web/static",
    emptyOutDir: true,
    // Televisions keep the browser that they were sold with.
    target: ["chrome85", "safari15", "firefox98"],
    // The Content-Security-Policy allows no font as a data: address.
    assetsInlineLimit: 0,
  },
});
