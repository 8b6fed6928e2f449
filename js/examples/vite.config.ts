import { defineConfig } from "vite";

// Paths are relative, so the built folder works at any address.
export default defineConfig({
  base: "./",
  build: {
    outDir: "../../build/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      input: ["index.html", "game.html"].map((page) => `${import.meta.dirname}/${page}`),
    },
  },
});
