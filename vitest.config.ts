import { defineConfig } from "vitest/config";

const patience = { testTimeout: 60_000, hookTimeout: 120_000 };
/** These set a global before they import a library. */
const ALONE = ["test/server/rooms-colyseus.test.ts"];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", ...ALONE],
          // Files share a process, so the sources are imported and the base game is parsed only once in each.
          isolate: false,
          // The default leaves one core idle, which on a machine with two doubles the time.
          maxWorkers: "100%",
          ...patience,
        },
      },
      { test: { name: "alone", include: ALONE, maxWorkers: "100%", ...patience } },
      // Afterwards, and one at a time: a browser that draws in software needs the whole machine.
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          fileParallelism: false,
          provide: { updatesReferences: process.argv.some((word) => word === "-u" || word === "--update") },
          sequence: { groupOrder: 1 },
          ...patience,
        },
      },
    ],
  },
});
