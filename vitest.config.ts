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
      // Afterwards, and two at a time, since loading a page keeps only one core busy. Each test then takes longer.
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          isolate: false,
          maxWorkers: 2,
          provide: { updatesReferences: process.argv.some((word) => word === "-u" || word === "--update") },
          sequence: { groupOrder: 1 },
          ...patience,
          testTimeout: 180_000,
        },
      },
    ],
  },
});
