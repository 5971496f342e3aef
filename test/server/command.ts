// Runs the built `hulljack`, which `npm test` makes first.
import { execFile, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../dist/cli/hulljack.js", import.meta.url));

/** Node's arguments for a command. Unless it simulates for long, V8's optimising compiler would use a core and save no time. */
export function nodeArguments(args: readonly string[]): string[] {
  return [...(["serve", "sim"].includes(args[0] ?? "") ? [] : ["--no-opt"]), BIN, ...args];
}

export function hulljack(...args: string[]): Promise<{ status: unknown; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, nodeArguments(args), (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export interface Served {
  /** Where a guest opens the game. */
  readonly address: string;
  /** The address that it printed, which under `play` and `dev` has the secret of the player's own page. */
  readonly ownAddress: string;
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

/** Waits until it has printed its address. Unless it is given a data folder, it gets a temporary one. */
export function start(...args: string[]): Promise<Served> {
  const data = args.includes("--data") ? undefined : mkdtempSync(join(tmpdir(), "hulljack-data-"));
  const child = spawn(process.execPath, [...nodeArguments(args), ...(data ? ["--data", data] : [])]);
  child.on("close", () => data && rmSync(data, { recursive: true }));
  let printed = "";
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => {
      printed += text;
    });
    child.stdout.on("data", (text) => {
      const [ownAddress, address] = /(http:[^\s#]+)\S*/.exec(String(text)) ?? [];
      if (!ownAddress || !address) return;
      resolve({
        address,
        ownAddress,
        stop: () => child.kill(),
        kill: () => child.kill("SIGKILL"),
        printed: () => printed,
      });
    });
    child.on("close", (status) => reject(new Error(`hulljack ended with ${status}: ${printed}`)));
  });
}
