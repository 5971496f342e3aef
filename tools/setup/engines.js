import { ensureInstalled } from "./apt.js";
import { succeeds } from "./run.js";

/** The command-line shells of Firefox's and Safari's JavaScript engines. */
export const ENGINES = [
  { name: "SpiderMonkey", shell: "js102", debian: "libmozjs-102-dev" },
  { name: "JavaScriptCore", shell: "jsc", debian: "libjavascriptcoregtk-4.0-bin" },
];

export function ensureEngines() {
  for (const { name, shell, debian } of ENGINES) {
    const advice = `The tests replay a recording in ${name}, and there is no ${shell} on PATH.
On Debian 12, run: sudo apt-get install ${debian}`;
    ensureInstalled(debian, () => succeeds(shell, ["-e", "0"]), advice);
  }
}
