import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    rolldownOptions: { input: { main: "src/cli/main.ts", thread: "src/cli/thread.ts" } },
  },
});
