import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";

const FORBIDDEN = {
  "src/engine/core/sine.ts": "export const a = Math.sin(1);",
  "src/engine/space/chance.ts": "export const a = Math.random();",
  "src/engine/script/power.ts": "export const a = 2 ** 0.5;",
  "src/features/clock.ts": "export const a = Date.now();",
  "src/heist/locale.ts": 'export const a = "a".localeCompare("b");',
  "src/engine/runtime/upward.ts": 'export { a } from "../script/fine.ts";',
  "src/engine/packs/node.ts": 'export { join } from "node:path";',
  "src/engine/script/feature.ts": 'export { a } from "../../features/lamp/index.ts";',
  "src/features/lamp/heist.ts": 'export { a } from "../../heist/loot/index.ts";',
  "src/features/lamp/view/heist.ts": 'export { a } from "../../../heist/loot/index.ts";',
  "src/heist/loot/intent.ts": 'export { a } from "../../session/intent.ts";',
  "src/session/room.ts": 'export { a } from "../net/fine.ts";',
  "src/net/screen.ts": 'export { a } from "../client/fine.ts";',
  "src/features/lamp/drawn.ts": 'export { a } from "./view/glow.ts";',
  "src/heist/loot/drawn.ts": 'export { a } from "./view.ts";',
  "src/session/drawn.ts": 'export { a } from "../features/views.ts";',
  "src/server/drawn.ts": 'export { a } from "../features/lamp/view/glow.ts";',
  "src/client/one-view.ts": 'export { a } from "../features/lamp/view/index.ts";',
  "src/features/door/view.ts": 'export { a } from "../lamp/view/index.ts";',
  "src/client/render/lamps.ts": 'export { a } from "../../features/lamp/index.ts";',
  "src/cli/browser.ts": 'export { a } from "../client/fine.ts";',
};

const ALLOWED = {
  "src/engine/script/fine.ts": "export const a = Math.sqrt(2) * Math.floor(1.5);",
  "src/client/fine.ts": "export const a = Math.sin(Date.now()) ** 2;",
  "src/features/lamp/index.ts": 'export { a } from "../../engine/script/fine.ts";',
  "src/heist/loot/index.ts": 'export { a } from "../../features/lamp/index.ts";',
  "src/session/intent.ts": 'export { a } from "../heist/loot/index.ts";',
  "src/net/fine.ts": 'export { a } from "../session/intent.ts";',
  "src/features/lamp/view/glow.ts": 'export { a } from "../../../client/fine.ts";',
  "src/features/lamp/view/index.ts": "export const a = Math.sin(Date.now());",
  "src/heist/loot/view.ts": 'export { a } from "../../features/lamp/view/glow.ts";',
  "src/features/views.ts": 'export { a } from "./lamp/view/index.ts";',
  "src/heist/views.ts": 'export { a } from "./loot/view.ts";',
  "src/client/all-views.ts": 'export { a } from "../features/views.ts";',
};

test("the linter keeps the layers, and keeps unportable maths out of the simulation", () => {
  const root = mkdtempSync(join(tmpdir(), "lint-"));
  try {
    for (const path of ["biome.json", "tools/lint"]) cpSync(path, join(root, path), { recursive: true });
    for (const [path, text] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), `${text}\n`);
    }
    const args = [
      resolve("node_modules/@biomejs/biome/bin/biome"),
      "lint",
      "--vcs-enabled=false",
      "--reporter=github",
      "--max-diagnostics=none",
      "src",
    ];
    const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
    const flagged = [...stdout.matchAll(/^::error .*file=(?:[^,]*\/)?(src\/[^,]+)/gm)].map(([, path]) => path);
    expect([...new Set(flagged)].sort()).toEqual(Object.keys(FORBIDDEN).sort());
  } finally {
    rmSync(root, { recursive: true });
  }
});
