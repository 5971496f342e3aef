import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import { ESCAPE } from "../../input/bindings.ts";
import type { PlaybackControls } from "./view-model.ts";

const JUMP_TICKS = 5 * TICKS_PER_SECOND;

/** The key that follows a seat. Seats 1 to 10 have the row of digits, and later seats have that row with Shift. */
export function seatKeyOf(seat: number): { readonly digit: number; readonly shift: boolean } {
  return { digit: seat % 10, shift: seat > 10 };
}

/** Returns whether the key was a replay shortcut. */
export function handleReplayKey(
  transport: PlaybackControls,
  { code, shiftKey, repeat }: KeyboardEvent,
  leave: () => void,
): boolean {
  const onKey = transport.seats.filter(({ number }) => code === `Digit${seatKeyOf(number).digit}`);
  // Some keyboards need Shift for every digit, so it matters only where two seats share a key.
  const seat = onKey.find(({ number }) => seatKeyOf(number).shift === shiftKey) ?? onKey[0];
  if (code === "ArrowLeft" || code === "ArrowRight") {
    if (shiftKey) transport.setPlaying(false);
    transport.seek(transport.position + (code === "ArrowLeft" ? -1 : 1) * (shiftKey ? 1 : JUMP_TICKS));
  } else if (code === "ArrowUp" || code === "ArrowDown") {
    transport.changeSpeed(code === "ArrowUp" ? 1 : -1);
  } else if (code === "Home" || code === "End") {
    transport.seek(code === "Home" ? 0 : transport.length);
  } else if (code === "Space") {
    if (!repeat) transport.setPlaying(!transport.playing.value);
  } else if (code === ESCAPE) {
    if (!repeat) leave();
  } else if (seat) {
    transport.follow(seat.number);
  } else {
    return false;
  }
  return true;
}
