// Who this browser is to a room. Where nothing can be stored, that lasts until the page is closed.
import type { Who } from "./connection.ts";

const KEY = "hulljack.player";
const VERSION = 1;

function stored(): { version?: unknown; key?: unknown; name?: unknown } {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export function loadIdentity(): Who {
  const { key, name } = stored();
  // `randomUUID` is withheld over plain http.
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return { key: typeof key === "string" ? key : fresh, name: typeof name === "string" ? name : "" };
}

export function saveIdentity(who: Who): void {
  try {
    const before = stored();
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...before, ...who }));
  } catch (error) {
    console.warn(`A seat cannot be taken back once this page is closed: ${error}`);
  }
}
