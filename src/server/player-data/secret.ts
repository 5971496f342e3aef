// The secret with which the player's own page proves that it may use the data folder.
import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { unlessMissing, writeAtomically } from "./files.ts";

const SECRET = /^[0-9a-f]{32}$/;

/** The secret is created once and stored, so that a bookmark still works after a restart. */
export async function secretOf(dataFolder: string): Promise<string> {
  const path = join(dataFolder, "page-secret.txt");
  const stored = (await unlessMissing(readFile(path, "utf8")))?.trim() ?? "";
  if (SECRET.test(stored)) return stored;
  const fresh = randomBytes(16).toString("hex");
  await writeAtomically(path, `${fresh}\n`);
  return fresh;
}

export function carriesSecret({ headers: { authorization = "" } }: IncomingMessage, secret: string): boolean {
  // Both values are hashed, because `timingSafeEqual` needs two values of the same length.
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(authorization), digest(`Bearer ${secret}`));
}
