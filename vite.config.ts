import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const inProject = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: inProject("src/client"),
  base: "./",
  publicDir: false,
  cacheDir: inProject("node_modules/.vite"),
  logLevel: "warn",
  build: { rolldownOptions: { checks: { bundlerTimings: false } } },
  environments: {
    client: {
      // Phaser is one large module that does not tree-shake.
      build: { outDir: inProject("dist/client"), emptyOutDir: true, chunkSizeWarningLimit: 2500 },
    },
    ssr: {
      // One file starts faster than hundreds. `open` stays outside, because it runs a script that lies beside it.
      resolve: { noExternal: true, external: ["open"] },
      build: {
        outDir: inProject("dist/cli"),
        emptyOutDir: true,
        target: "node20",
        rolldownOptions: { input: { hulljack: inProject("src/cli/main.ts") } },
      },
    },
  },
});
