import { ensureInstalled } from "./apt.js";
import { succeeds } from "./run.js";

const ADVICE = `The tests of co-op start their own Redis, and there is no redis-server on PATH.
On Debian, run: sudo apt-get install redis-server`;

export function ensureRedis() {
  ensureInstalled("redis-server", () => succeeds("redis-server", ["--version"]), ADVICE);
}
