// Installs the packages when they are missing, out of date, or unusable under this Node.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { npm, SetupFailure, succeeds } from "./run.js";
import { isInstallStale } from "./stale.js";

/** Which packages npm installs, and how it compiles them, depends on all of these. */
const RUNTIME = `Node ${process.versions.node.split(".")[0]} on ${process.platform} ${process.arch}`;
/** The build needs their native code, which is in optional packages. npm skips those silently under the wrong Node. */
const NATIVE_PACKAGES = ["rolldown", "lightningcss"];

const runtimeFile = (root) => join(root, "node_modules", ".installed-with");

/** Records which Node has just installed the packages. */
export function recordRuntime(root) {
  writeFileSync(runtimeFile(root), RUNTIME);
}

function hasNativeBindings(root) {
  const script = NATIVE_PACKAGES.map((name) => `import "${name}";`).join("");
  return succeeds(process.execPath, ["--input-type=module", "--eval", script], { cwd: root });
}

/** The line that says why the packages must be installed, or nothing if they can be used as they are. */
export function reasonToInstall(root) {
  if (isInstallStale(root)) return "Installing packages...";
  const earlier = existsSync(runtimeFile(root)) ? readFileSync(runtimeFile(root), "utf8") : RUNTIME;
  if (earlier !== RUNTIME) return `The packages were installed with ${earlier}. Installing them for ${RUNTIME}...`;
  return hasNativeBindings(root) ? undefined : "The packages lack their native code. Installing them again...";
}

export function ensureInstall(root) {
  const reason = reasonToInstall(root);
  if (!reason) return;
  console.error(reason);
  npm(root, ["ci", "--include=dev", "--include=optional", "--no-audit", "--no-fund"]);
  if (!hasNativeBindings(root))
    throw new SetupFailure(`The native code of ${NATIVE_PACKAGES.join(" or ")} does not load with ${RUNTIME}.`);
}
