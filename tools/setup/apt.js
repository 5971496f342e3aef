import { run, SetupFailure, succeeds } from "./run.js";

/** The words that run `apt-get` with no question asked, if this user may. */
function aptGet() {
  const words = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  if (!succeeds("apt-get", ["--version"])) return undefined;
  if (process.getuid?.() === 0) return words;
  return succeeds("sudo", ["-n", "true"]) ? ["sudo", "-n", ...words] : undefined;
}

/** Installs a Debian package unless `isThere`. If it cannot, the set-up ends with the advice. */
export function ensureInstalled(name, isThere, advice) {
  if (isThere()) return;
  const apt = aptGet();
  if (!apt) throw new SetupFailure(advice);
  console.error(`Installing ${name} for the tests...`);
  try {
    run([...apt, "update", "-qq"]);
    run([...apt, "install", "-y", "-qq", "--no-install-recommends", name]);
  } catch (error) {
    throw new SetupFailure(`${error.message}\n${advice}`);
  }
  if (!isThere()) throw new SetupFailure(advice);
}
