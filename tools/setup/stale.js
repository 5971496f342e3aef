import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCES = [
  "src",
  "tools/licences",
  "vite.config.ts",
  "tsconfig.json",
  "tsconfig.api.json",
  "package.json",
  "package-lock.json",
];
const PRODUCTS = ["dist/client/index.html", "dist/cli/hulljack.js"];

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

/** Compares the lock file with npm's own record of what it installed. Optional packages may be for other systems. */
export function isInstallStale(root) {
  const installed = packagesIn(join(root, "node_modules", ".package-lock.json"));
  return Object.entries(packagesIn(join(root, "package-lock.json"))).some(([path, { version, optional }]) => {
    if (path === "" || (optional && !installed[path])) return false;
    return installed[path]?.version !== version || !existsSync(join(root, path));
  });
}

/** A folder's own time counts too: it is all that shows that a file was deleted. */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

export function isBuildStale(root) {
  const times = (paths) => paths.map((path) => lastChange(join(root, path)));
  return Math.max(...times(SOURCES)) > Math.min(...times(PRODUCTS));
}
