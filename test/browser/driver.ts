// A player's hands and eyes. Every wait is for ticks or for a state, never for time.
import type { Browser, Page } from "playwright-core";
import { launch as launchChromium } from "../../tools/page/browser.ts";
import { beside } from "../../tools/page/stepped.ts";

/** A test's pages are closed before V8's slowest compiler has paid for itself, so it is turned off. */
export function launch(...flags: string[]): Promise<Browser> {
  return launchChromium("--js-flags=--no-turbofan", ...flags);
}

const PATIENCE_MS = 60_000;

/** What a test needs to know of an agent. */
export interface Seen {
  readonly kind: string;
  readonly carries: readonly string[];
  /** By the component's full name: the numbers and flags of its state. */
  readonly state: Record<string, Record<string, number | boolean> | undefined>;
}

export class Driver {
  readonly page: Page;
  /** What the page has told the console, by type. Uncaught errors count as `error`. */
  readonly told = { log: [] as string[], error: [] as string[] };

  private constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.told.error.push(String(error.stack)));
    page.on("console", (message) => {
      const type = message.type();
      if (type === "log") this.told.log.push(message.text());
      // The text of a failed request does not say which one it was.
      if (type === "error") this.told.error.push(`${message.text()} ${message.location().url}`);
    });
  }

  /**
   * Opens a small window, at low quality. With no GPU, filling pixels takes most of a test's time, so unless `draws` is
   * set, the game makes all its WebGL calls but the canvas stays blank.
   */
  static async open(browser: Browser, { draws = false } = {}): Promise<Driver> {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    if (!draws) {
      await page.addInitScript({ path: beside("gl-meter.js") });
      await page.addInitScript(() =>
        addEventListener("DOMContentLoaded", () => document.getElementById("stage") && glMeter.rasterise(false)),
      );
    }
    await page.addInitScript(() => {
      const key = "hulljack.settings";
      if (!localStorage.getItem(key)) localStorage.setItem(key, JSON.stringify({ version: 1, quality: "low" }));
    });
    return new Driver(page);
  }

  async until(what: string, holds: () => Promise<unknown>): Promise<void> {
    for (const end = Date.now() + PATIENCE_MS; !(await holds()); await new Promise((next) => setTimeout(next, 20))) {
      if (Date.now() > end) throw new Error(`Gave up waiting until ${what}. Errors: ${this.told.error.join("\n")}`);
    }
  }

  showing(screen: string): Promise<void> {
    return this.until(
      `${screen} shows`,
      async () => (await this.page.evaluate(() => window.hulljack?.showing)) === screen,
    );
  }

  tick(): Promise<number> {
    return this.page.evaluate(() => window.hulljack?.game?.tick ?? 0);
  }

  async ticks(count: number): Promise<void> {
    const due = (await this.tick()) + count;
    await this.until(`tick ${due}`, async () => (await this.tick()) >= due);
  }

  frames(count: number): Promise<void> {
    return this.page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** The first agent of a definition in the running world. The first `base:crew` is the player's. */
  see(kind: string): Promise<Seen | undefined> {
    return this.page.evaluate((id) => {
      const [agent] = window.hulljack?.game?.world.ofKind(id) ?? [];
      if (!agent) return undefined;
      const states = [...agent.components.values()].map(({ type, state }) => {
        const plain = Object.entries(state).filter(([, value]) => ["number", "boolean"].includes(typeof value));
        return [type.id, Object.fromEntries(plain)];
      });
      const carries = agent.carried.map(({ definition }) => definition.id);
      return { kind: agent.definition.id, carries, state: Object.fromEntries(states) };
    }, kind);
  }

  async place(kind = "base:crew"): Promise<{ x: number; y: number }> {
    const { x, y } = (await this.see(kind))?.state["base:position"] ?? {};
    return { x: Number(x), y: Number(y) };
  }

  async carries(kind: string): Promise<boolean> {
    return (await this.see("base:crew"))?.carries.includes(kind) ?? false;
  }

  async hold(key: string, what: string, done: () => Promise<unknown>): Promise<void> {
    await this.page.keyboard.down(key);
    await this.until(what, done);
    await this.page.keyboard.up(key);
  }

  walk(key: string, arrived: (at: { x: number; y: number }) => boolean): Promise<void> {
    return this.hold(key, `the walk by ${key} ends`, async () => arrived(await this.place()));
  }

  async pointAt(at: { x: number; y: number }): Promise<void> {
    const spot = await this.page.evaluate((place) => window.hulljack?.pageOf(place), at);
    if (spot) await this.page.mouse.move(spot.x, spot.y);
  }
}
