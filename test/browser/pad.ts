// A gamepad for the page to find. Each change lasts until the page has read it.
import type { Locator } from "playwright-core";
import { PAD_CODES, type PadCode } from "../../src/client/input/gamepad/pad-state.ts";
import type { Driver } from "./driver.ts";

type Place = { x: number; y: number };
/** Such as `A`, `RT`, `Up` or `Menu`. */
export type Button = PadCode extends `Pad${infer Name}` ? Name : never;

interface Stub {
  readonly axes: number[];
  readonly buttons: { value: number }[];
  /** Called at the next reading. */
  onRead?: () => void;
}

declare global {
  interface Window {
    fakePad: Stub;
  }
}

const MAX_CONTROLS = 80;

export class FakePad {
  private readonly driver: Driver;

  private constructor(driver: Driver) {
    this.driver = driver;
  }

  /** Before the page is opened. It is still there after a reload. */
  static async plugInto(driver: Driver): Promise<FakePad> {
    await driver.page.addInitScript((count) => {
      window.fakePad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: count }, () => ({ value: 0 })) };
      navigator.getGamepads = () => {
        window.fakePad.onRead?.();
        return [{ ...window.fakePad, mapping: "standard" } as unknown as Gamepad];
      };
    }, PAD_CODES.length);
    return new FakePad(driver);
  }

  press(button: Button): Promise<void> {
    return this.set(button, [1, 0]);
  }

  async hold(button: Button, what: string, done: () => Promise<unknown>): Promise<void> {
    await this.set(button, [1]);
    await this.driver.until(what, done);
    await this.set(button, [0]);
  }

  /** It stays so. `y` is down the screen. */
  tilt(stick: "left" | "right", { x, y }: Place): Promise<void> {
    return this.driver.page.evaluate(
      ({ first, axes }) =>
        new Promise<void>((read) => {
          window.fakePad.axes.splice(first, 2, ...axes);
          window.fakePad.onRead = read;
        }),
      { first: stick === "left" ? 0 : 2, axes: [x, y] },
    );
  }

  async walk(way: Place, arrived: (at: Place) => boolean): Promise<void> {
    await this.tilt("left", way);
    await this.driver.until("the walk ends", async () => arrived(await this.driver.place()));
    await this.tilt("left", { x: 0, y: 0 });
  }

  /** Steps through the screen's controls with a bumper until this one has the focus. */
  async focus(control: Locator): Promise<void> {
    for (let step = 0; !(await control.evaluate((element) => element === document.activeElement)); step++) {
      if (step > MAX_CONTROLS) throw new Error(`The pad cannot reach ${control}`);
      await this.press("RB");
    }
  }

  /** Focuses the first button with this name, and presses A. */
  async choose(name: string | RegExp): Promise<void> {
    await this.focus(this.driver.page.getByRole("button", { name }).first());
    await this.press("A");
  }

  private set(button: Button, values: readonly number[]): Promise<void> {
    return this.driver.page.evaluate(
      async ({ index, steps }) => {
        for (const value of steps) {
          window.fakePad.buttons[index] = { value };
          await new Promise<void>((read) => {
            window.fakePad.onRead = read;
          });
        }
      },
      { index: PAD_CODES.indexOf(`Pad${button}`), steps: values },
    );
  }
}
