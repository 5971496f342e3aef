import { WAYS } from "../../ui/focus.ts";
import { confirm, cycle, focusedField, move, scroll, sendKey, topScreen } from "../../ui/pad/navigate.ts";
import { cellToward, type Picker, PickerPanel } from "../../ui/pad/picker.tsx";
import { keyboardFor } from "../../ui/pad/typing.tsx";
import { ESCAPE, PAD_PAUSE } from "../../view/input/bindings.ts";
import { CENTRED, IDLE, PAD_CODES, type PadCode, readPads, tiltOf } from "../../view/input/pad.ts";
import { Sticks } from "../../view/input/sticks.ts";
import type { Shell } from "../shell.ts";
import { listOfMore, pressInPlay, releaseInPlay } from "./player.ts";
import { Arrows } from "./repeat.ts";

const READ_MS = 10;
/** While no gamepad is connected, only one poll in this many looks for one. */
const READINGS_PER_SEARCH = 20;

interface Opened {
  picker(): Picker;
  /** The picker closes when this returns false. */
  fits(): boolean;
  /** Whether the left stick still moves the player while the picker is open. */
  readonly inPlay: boolean;
  cursor: number;
}

/** The gamepad poller, which routes input to whatever is on top: a picker, a screen or the game. */
export class Pad {
  private readonly shell: Shell;
  private readonly root: HTMLElement;
  private readonly sticks = new Sticks();
  private readonly arrows = new Arrows();
  private state = IDLE;
  private opened: Opened | undefined;
  /** The list of more actions opens where it was left, so that doing the same again is two presses. */
  private lastMore = 0;
  private untilReading = 0;

  constructor(shell: Shell, root: HTMLElement) {
    this.shell = shell;
    this.root = root;
    // A page that is not served securely may have no gamepads at all.
    if ("getGamepads" in navigator) setInterval(() => this.read(), READ_MS);
    const putDown = ({ isTrusted }: Event) => isTrusted && this.use(false);
    for (const type of ["keydown", "mousedown"]) window.addEventListener(type, putDown, { capture: true });
    window.addEventListener("mousemove", (event) => (event.movementX || event.movementY) && putDown(event));
    window.addEventListener("gamepadconnected", () => {
      this.untilReading = 0;
    });
    window.addEventListener("gamepaddisconnected", () => shell.input.sticks && shell.solo && shell.pause());
  }

  get overlay() {
    const { opened, shell } = this;
    return opened && <PickerPanel picker={opened.picker()} cursor={opened.cursor} words={shell.parts.words} />;
  }

  private get screen(): HTMLElement | undefined {
    return topScreen(this.root) ?? (["play", "map"].includes(this.shell.showing) ? undefined : this.root);
  }

  private use(used: boolean): void {
    const { input, parts } = this.shell;
    if (used === (input.sticks !== undefined)) return;
    input.sticks = used ? this.sticks : undefined;
    for (const code of PAD_CODES) input.release(code, performance.now());
    this.opened = undefined;
    document.documentElement.classList.toggle("by-pad", used);
    parts.onChange();
  }

  private read(): void {
    const { shell, state: before } = this;
    if (--this.untilReading > 0) return;
    const devices = navigator.getGamepads();
    this.untilReading = devices.some(Boolean) ? 1 : READINGS_PER_SEARCH;
    // A hidden page gets no gamepad updates, so a stick would seem to stay pushed.
    const state = document.hidden ? IDLE : readPads(devices, before);
    const pressed = [...state.down].filter((code) => !before.down.has(code));
    this.state = state;
    if (pressed.length > 0 || tiltOf(state.left) > 0 || tiltOf(state.right) > 0) this.use(true);
    if (!shell.input.sticks) return;
    const [now, { input, padBindings }] = [performance.now(), shell];
    if (this.opened?.fits() === false) this.open(undefined);
    for (const code of PAD_CODES) releaseInPlay(input, padBindings, state, code, now);
    this.steer(now);
    for (const code of pressed) this.press(code, now);
  }

  private steer(now: number): void {
    const { opened, screen, state, arrows, shell } = this;
    if (screen) this.sticks.push = CENTRED;
    else this.sticks.follow(state, now);
    if (!screen && tiltOf(state.left) > 0) shell.input.tried.add("up");
    if (shell.input.capture || !(opened ?? screen)) {
      arrows.ignore(state);
      return;
    }
    if (screen && state.right.y !== 0) scroll(screen, state.right);
    const arrow = arrows.next(state, !opened?.inPlay);
    const way = arrow && WAYS.get(arrow);
    if (way && opened) this.open({ ...opened, cursor: cellToward(opened.picker(), opened.cursor, way) });
    else if (way && screen) move(screen, arrow);
  }

  private press(code: PadCode, now: number): void {
    const { opened, screen, shell } = this;
    const { input, padBindings } = shell;
    if (input.capture) input.capture(code);
    else if (opened && !(opened.inPlay && code === PAD_PAUSE)) {
      opened.picker().buttons.get(code)?.run(opened.cursor);
      shell.parts.onChange();
    } else if (screen) this.pressInScreen(screen, code, now);
    else if (code === "PadB" && shell.showing === "map") shell.back();
    else if (padBindings.actionsOn(code).includes("more")) this.openMore();
    else pressInPlay(input, padBindings, code, now);
  }

  private pressInScreen(screen: HTMLElement, code: PadCode, now: number): void {
    const { shell } = this;
    const field = focusedField();
    if (code === "PadA" && field) {
      const picker = keyboardFor(field, shell.parts.words, () => this.open(undefined));
      this.open({ picker, fits: () => focusedField() === field, inPlay: false, cursor: 0 });
    } else if (code === "PadA") confirm(screen);
    else if (code === "PadB" || code === PAD_PAUSE) sendKey(ESCAPE);
    else if (code === "PadLB" || code === "PadRB") cycle(screen, code === "PadLB" ? -1 : 1);
    else if (shell.showing === "replay" && code === "PadView") shell.input.act(code, ["map"], now);
    else if (shell.showing === "replay" && (code === "PadLT" || code === "PadRT"))
      shell.input.act(code, [code === "PadLT" ? "turnLeft" : "turnRight"], now);
  }

  private openMore(): void {
    const { input, padBindings, parts } = this.shell;
    input.tried.add("more");
    const picker = listOfMore(input, padBindings, parts.labels, () => this.open(undefined));
    const cursor = this.lastMore < picker.cells.length ? this.lastMore : 0;
    this.open({ picker: () => picker, fits: () => !this.screen, inPlay: true, cursor });
  }

  private open(opened: Opened | undefined): void {
    if (opened?.inPlay) this.lastMore = opened.cursor;
    this.opened = opened;
    this.shell.parts.onChange();
  }
}
