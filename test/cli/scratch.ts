// Runs the command as it was built, in a scratch folder.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { nodeArguments } from "../server/command.ts";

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
    const words = ["--max-old-space-size=512", ...nodeArguments(args)];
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
