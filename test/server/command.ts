// Runs the built `hulljack`, which `npm test` makes first.
import { execFile, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../dist/cli/hulljack.js", import.meta.url));

export function hulljack(...args: string[]): Promise<{ status: unknown; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export interface Served {
  readonly address: string;
  stop(): void;
  /** With no time for a farewell. */
  kill(): void;
  /** Its standard error so far. */
  printed(): string;
}

/** Starts `play` or `dev` with no browser. */
export function serve(...args: string[]): Promise<Served> {
  return start(...args, "--no-open");
}

/** Waits until it has printed its address. */
export function start(...args: string[]): Promise<Served> {
  const child = spawn(process.execPath, [BIN, ...args]);
  let printed = "";
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => {
      printed += text;
    });
    child.stdout.on("data", (text) => {
      const [address] = /http:\S+/.exec(String(text)) ?? [];
      if (address)
        resolve({ address, stop: () => child.kill(), kill: () => child.kill("SIGKILL"), printed: () => printed });
    });
    child.on("close", (status) => reject(new Error(`hulljack ended with ${status}: ${printed}`)));
  });
}
