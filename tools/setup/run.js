import { spawnSync } from "node:child_process";

/** Ends the set-up with a message, and no stack trace. */
export class SetupFailure extends Error {}

/** Whether a command runs and succeeds. It prints nothing. */
export function succeeds(command, args, options = {}) {
  return spawnSync(command, args, { stdio: "ignore", ...options }).status === 0;
}

/** All its output goes to standard error, which leaves standard output to the game. */
export function run([command, ...args], options = {}) {
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0)
    throw new SetupFailure(`\`${[command, ...args].join(" ")}\` failed. ${error?.message ?? ""}`.trim());
}

export function npm(cwd, args) {
  // On Windows npm is a batch file, which only a shell can start.
  run(["npm", ...args], { cwd, shell: process.platform === "win32" });
}
