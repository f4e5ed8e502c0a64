import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  plugins: [viteSingleFile()],
  build: { outDir: "../target/explorer/page", emptyOutDir: true, modulePreload: false },
  // A page that is opened from a disk may start only classic workers.
  worker: { format: "iife" },
});
