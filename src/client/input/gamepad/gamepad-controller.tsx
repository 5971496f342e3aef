import { signal } from "@preact/signals";
import type { App } from "../../app/app.ts";
import { ARROW_DIRECTIONS, SECONDARY_KEY } from "../../widgets/focus.ts";
import { ESCAPE, PAD_PAUSE } from "../bindings.ts";
import { ArrowRepeater } from "./arrow-repeater.ts";
import { keyboardFor } from "./on-screen-keyboard.tsx";
import { CENTRED, IDLE_PAD, PAD_CODES, type PadCode, readPads, tiltOf } from "./pad-state.ts";
import { cellToward, type GamepadPicker, PickerPanel } from "./picker.tsx";
import { moreActionsPicker, pressInPlay, releaseInPlay } from "./play-buttons.ts";
import {
  activateFocused,
  cycleFocus,
  focusedField,
  moveFocus,
  scrollScreen,
  sendKey,
  topScreen,
} from "./screen-navigation.ts";
import { TwinStick } from "./twin-stick.ts";

const POLL_MS = 10;
/** While no gamepad is connected, only one poll in this many looks for one. */
const POLLS_PER_SEARCH = 20;

type GamepadHost = Pick<App, "screens" | "input" | "padBindings" | "labels" | "solo" | "pause" | "back">;

interface OpenPicker {
  picker(): GamepadPicker;
  /** The picker closes when this returns false. */
  isValid(): boolean;
  /** Whether the left stick still moves the player while the picker is open. */
  readonly inPlay: boolean;
  cursor: number;
}

/** The gamepad poller, which routes input to whatever is on top: a picker, a screen or the game. */
export class GamepadController {
  private readonly sticks = new TwinStick();
  private readonly arrows = new ArrowRepeater();
  private state = IDLE_PAD;
  private readonly opened = signal<OpenPicker>();
  /** The list of more actions opens where it was left, so that doing the same again is two presses. */
  private lastMoreCursor = 0;
  private pollsToSkip = 0;

  constructor(
    private readonly app: GamepadHost,
    private readonly root: HTMLElement,
  ) {
    // A page that is not served securely may have no gamepads at all.
    if ("getGamepads" in navigator) setInterval(() => this.poll(), POLL_MS);
    const deactivate = ({ isTrusted }: Event) => isTrusted && this.setActive(false);
    for (const type of ["keydown", "mousedown"]) window.addEventListener(type, deactivate, { capture: true });
    window.addEventListener("mousemove", (event) => (event.movementX || event.movementY) && deactivate(event));
    window.addEventListener("gamepadconnected", () => {
      this.pollsToSkip = 0;
    });
    window.addEventListener("gamepaddisconnected", () => app.input.sticks && app.solo && app.pause());
  }

  get overlay() {
    const opened = this.opened.value;
    return opened && <PickerPanel picker={opened.picker()} cursor={opened.cursor} />;
  }

  private get screen(): HTMLElement | undefined {
    return topScreen(this.root) ?? (this.app.screens.isAiming ? undefined : this.root);
  }

  private setActive(used: boolean): void {
    const { input } = this.app;
    if (used === (input.sticks !== undefined)) return;
    input.sticks = used ? this.sticks : undefined;
    for (const code of PAD_CODES) input.release(code, performance.now());
    this.opened.value = undefined;
    document.documentElement.classList.toggle("by-pad", used);
  }

  private poll(): void {
    const { app, state: before } = this;
    if (--this.pollsToSkip > 0) return;
    const devices = navigator.getGamepads();
    this.pollsToSkip = devices.some(Boolean) ? 1 : POLLS_PER_SEARCH;
    // A hidden page gets no gamepad updates, so a stick would seem to stay pushed.
    const state = document.hidden ? IDLE_PAD : readPads(devices, before);
    const pressed = [...state.down].filter((code) => !before.down.has(code));
    this.state = state;
    if (pressed.length > 0 || tiltOf(state.left) > 0 || tiltOf(state.right) > 0) this.setActive(true);
    if (!app.input.sticks) return;
    const [now, { input, padBindings }] = [performance.now(), app];
    if (this.opened.value?.isValid() === false) this.open(undefined);
    for (const code of PAD_CODES) releaseInPlay(input, padBindings, state, code, now);
    this.steer(now);
    for (const code of pressed) this.press(code, now);
  }

  private steer(now: number): void {
    const { screen, state, arrows, app } = this;
    const opened = this.opened.value;
    if (screen) this.sticks.move = CENTRED;
    else this.sticks.update(state, now);
    if (!screen && tiltOf(state.left) > 0) app.input.tried.add("up");
    if (app.input.capture || !(opened ?? screen)) {
      arrows.ignore(state);
      return;
    }
    if (screen && state.right.y !== 0) scrollScreen(screen, state.right);
    const arrow = arrows.next(state, !opened?.inPlay);
    const way = arrow && ARROW_DIRECTIONS.get(arrow);
    if (way && opened) this.open({ ...opened, cursor: cellToward(opened.picker(), opened.cursor, way) });
    else if (way && screen) moveFocus(screen, arrow);
  }

  private press(code: PadCode, now: number): void {
    const { screen, app } = this;
    const opened = this.opened.value;
    const { input, padBindings } = app;
    if (input.capture) input.capture(code);
    else if (opened && !(opened.inPlay && code === PAD_PAUSE)) {
      opened.picker().buttons.get(code)?.run(opened.cursor);
      // The on-screen keyboard reads its text from a DOM field, so the picker is replaced in order to show the change.
      this.open(this.opened.value && { ...this.opened.value });
    } else if (screen) this.pressInScreen(screen, code, now);
    else if (code === "PadB" && app.screens.showing === "map") app.back();
    else if (padBindings.actionsOn(code).includes("more")) this.openMore();
    else pressInPlay(input, padBindings, code, now);
  }

  private pressInScreen(screen: HTMLElement, code: PadCode, now: number): void {
    const { app } = this;
    const field = focusedField();
    if (code === "PadA" && field) {
      const picker = keyboardFor(field, () => this.open(undefined));
      this.open({ picker, isValid: () => focusedField() === field, inPlay: false, cursor: 0 });
    } else if (code === "PadA") activateFocused(screen);
    else if (code === "PadX") sendKey(SECONDARY_KEY);
    else if (code === "PadB" || code === PAD_PAUSE) sendKey(ESCAPE);
    else if (code === "PadLB" || code === "PadRB") cycleFocus(screen, code === "PadLB" ? -1 : 1);
    else if (app.screens.showing === "replay" && code === "PadView") app.input.pressActions(code, ["map"], now);
    else if (app.screens.showing === "replay" && (code === "PadLT" || code === "PadRT"))
      app.input.pressActions(code, [code === "PadLT" ? "turnLeft" : "turnRight"], now);
  }

  private openMore(): void {
    const { input, padBindings, labels } = this.app;
    input.tried.add("more");
    const picker = moreActionsPicker(input, padBindings, labels, () => this.open(undefined));
    const cursor = this.lastMoreCursor < picker.cells.length ? this.lastMoreCursor : 0;
    this.open({ picker: () => picker, isValid: () => !this.screen, inPlay: true, cursor });
  }

  private open(opened: OpenPicker | undefined): void {
    if (opened?.inPlay) this.lastMoreCursor = opened.cursor;
    this.opened.value = opened;
  }
}
