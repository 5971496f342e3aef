// Runs the command from its source, in a scratch folder.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));

export class Scratch {
  readonly root = mkdtempSync(join(tmpdir(), "hulljack-"));

  path(...steps: string[]): string {
    return join(this.root, ...steps);
  }

  write(files: Record<string, string | Uint8Array>): void {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(path)), { recursive: true });
      writeFileSync(this.path(path), content);
    }
  }

  hulljack(...args: string[]): Promise<{ status: unknown; stdout: string; stderr: string }> {
    const words = ["--max-old-space-size=512", "--import", TSX, MAIN, ...args];
    return new Promise((resolve) => {
      execFile(process.execPath, words, { cwd: this.root }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  }

  remove(): void {
    rmSync(this.root, { recursive: true });
  }
}
