import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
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
