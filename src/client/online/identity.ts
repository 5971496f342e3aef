// Who this browser is to a room. Where nothing can be stored, that lasts until the page is closed.
import type { Who } from "../../session/coop/transport.ts";

const KEY = "hulljack.player";
const VERSION = 1;

function stored(): { version?: unknown; key?: unknown; name?: unknown } {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export class Identity {
  who: Who;

  constructor() {
    const { key, name } = stored();
    // `randomUUID` is withheld over plain http.
    const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.who = { key: typeof key === "string" ? key : fresh, name: typeof name === "string" ? name : "" };
  }

  rename(name: string): void {
    this.who = { ...this.who, name };
  }

  save(): void {
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored(), ...this.who }));
    } catch (error) {
      console.warn(`A seat cannot be taken back once this page is closed: ${error}`);
    }
  }
}
