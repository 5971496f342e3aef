import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { PREPARSED_FILE, preparsedFileOf } from "./src/server/preparsed-packs.ts";
import { filesOf, shippedGroups } from "./src/server/static-packs.ts";
import { licences, PACKAGE_LIST } from "./tools/licences/plugin.ts";

const inProject = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Vite lists the licences of the code that it bundles, but not those of fonts. */
const fontLicences: Plugin = {
  name: "font-licences",
  applyToEnvironment: ({ name }) => name === "client",
  generateBundle() {
    for (const font of ["jersey-10", "jersey-15"]) {
      const source = readFileSync(inProject(`node_modules/@fontsource/${font}/LICENSE`));
      this.emitFile({ type: "asset", fileName: `LICENSE-${font}.txt`, source });
    }
  },
};

/** With these beside it, the client plays with no server. */
const staticPacks: Plugin = {
  name: "static-packs",
  applyToEnvironment: ({ name }) => name === "client",
  async generateBundle() {
    for (const [fileName, source] of await filesOf(shippedGroups())) this.emitFile({ type: "asset", fileName, source });
  },
};

const preparsedPacks: Plugin = {
  name: "preparsed-packs",
  applyToEnvironment: ({ name }) => name === "ssr",
  generateBundle() {
    const { packs = [], bundled = [] } = shippedGroups();
    this.emitFile({ type: "asset", fileName: PREPARSED_FILE, source: preparsedFileOf([...packs, ...bundled]) });
  },
};

/** Colyseus starts PM2's monitoring agent if it can import it, and does without if it finds it empty. */
const withoutMonitoring: Plugin = {
  name: "without-monitoring",
  enforce: "pre",
  resolveId: (id) => (id === "@pm2/io" ? "\0no-monitoring" : undefined),
  load: (id) => (id === "\0no-monitoring" ? "export {};" : undefined),
};

export default defineConfig({
  root: inProject("src/client"),
  base: "./",
  publicDir: false,
  cacheDir: inProject("node_modules/.vite"),
  logLevel: "warn",
  plugins: [licences, fontLicences, staticPacks, preparsedPacks, withoutMonitoring],
  build: { license: { fileName: PACKAGE_LIST }, rolldownOptions: { checks: { bundlerTimings: false } } },
  environments: {
    client: {
      build: {
        outDir: inProject("dist/client"),
        emptyOutDir: true,
        // Phaser is one large module that does not tree-shake. In a file of its own, it is fetched beside the game's code.
        chunkSizeWarningLimit: 2700,
        rolldownOptions: {
          output: { codeSplitting: { groups: [{ name: "phaser", test: /node_modules[\\/]phaser/ }] } },
        },
      },
    },
    ssr: {
      // A few files start faster than hundreds. `open` and `esbuild` stay outside, because they run programs
      // that lie beside them.
      resolve: { noExternal: true, external: ["open", "esbuild"] },
      build: {
        outDir: inProject("dist/cli"),
        emptyOutDir: true,
        target: "node20",
        rolldownOptions: {
          input: {
            hulljack: inProject("src/cli/bin.ts"),
            worker: inProject("src/server/rooms/worker.ts"),
            api: inProject("src/api.ts"),
          },
          // Side by side, because the code finds `content/` from where it lies.
          output: { chunkFileNames: "[name].js" },
        },
      },
    },
  },
});
