// Encodes frames and controls as bytes. A frame carries only the changes to each seat's controls, so a quiet tick takes
// 2 bytes.
import { strFromU8, strToU8 } from "fflate";
import { type Controls, IDLE_CONTROLS } from "../features/controls/controls.ts";
import { MAX_SEATS } from "../features/modes/seats.ts";
import type { Intent } from "../session/intent.ts";
import { MessageKind } from "./messages.ts";

/** One tick's intents, in the order they apply. Some frames also have the game's hash after that tick. */
export interface TickFrame {
  readonly intents: readonly Intent[];
  readonly hash: string | undefined;
}

const FIELDS = ["moveX", "moveY", "aimX", "aimY", "buttons", "target"] as const satisfies readonly (keyof Controls)[];
const HASH_BYTES = 8;

/**
 * Writes a varint: seven bits to a byte, with the sign in the lowest bit, so that small numbers of either sign are
 * short. The sign is folded into the first byte alone, because doubling a large number is not exact.
 */
function writeVarint(bytes: number[], value: number): void {
  const size = value < 0 ? -value - 1 : value;
  let low = 2 * (size % 64) + Number(value < 0);
  for (let rest = Math.floor(size / 64); rest > 0; rest = Math.floor(rest / 128)) {
    bytes.push(low + 128);
    low = rest % 128;
  }
  bytes.push(low);
}

class ByteReader {
  private at = 1;

  constructor(private readonly bytes: Uint8Array) {}

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new RangeError("the message ends too soon");
    return byte;
  }

  number(): number {
    const first = this.byte();
    let size = (first % 128) >> 1;
    for (let byte = first, scale = 64; byte >= 128; scale *= 128) {
      if (scale > Number.MAX_SAFE_INTEGER) throw new RangeError("a number is too long");
      byte = this.byte();
      size += (byte % 128) * scale;
    }
    return first & 1 ? -size - 1 : size;
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }

  /** Reads a byte that says which fields differ from `before`, and then each difference. */
  controls(before: Controls): Controls {
    const changed = this.byte();
    return Object.fromEntries(
      FIELDS.map((name, bit) => [name, before[name] + (changed & (1 << bit) ? this.number() : 0)]),
    ) as Controls;
  }
}

function writeControls(bytes: number[], controls: Controls, before: Controls): void {
  bytes.push(FIELDS.reduce((bits, name, bit) => (controls[name] === before[name] ? bits : bits | (1 << bit)), 0));
  for (const name of FIELDS) if (controls[name] !== before[name]) writeVarint(bytes, controls[name] - before[name]);
}

export function packControls(tick: number, controls: Controls): Uint8Array {
  const bytes: number[] = [MessageKind.controls];
  writeVarint(bytes, tick);
  writeControls(bytes, controls, IDLE_CONTROLS);
  return Uint8Array.from(bytes);
}

/** Throws if the message is truncated. */
export function unpackControls(bytes: Uint8Array): { tick: number; controls: Controls } {
  const reader = new ByteReader(bytes);
  return { tick: reader.number(), controls: reader.controls(IDLE_CONTROLS) };
}

/**
 * The encoder and decoder of the frames that carry each tick's intents. Controls are sent as differences from earlier
 * frames, so each end must process every frame, in order.
 */
export class FrameCodec {
  /** The latest controls of each seat. */
  readonly controls: Map<number, Controls>;

  constructor(controls: Iterable<readonly [number, Controls]> = []) {
    this.controls = new Map(controls);
  }

  /** The controls must come last among the intents, with at most one for each seat, in order of seat. */
  pack({ intents, hash }: TickFrame): Uint8Array {
    const held = intents.flatMap((intent) => ("controls" in intent ? [intent] : []));
    const others = intents.filter((intent) => !("controls" in intent));
    // The lowest bit says whether there is a hash, and each other bit says whether the seat of that number has new
    // controls.
    const bits = held.reduce((sum, { seat }) => sum | (1 << seat), hash ? 1 : 0);
    const bytes: number[] = [MessageKind.frame];
    writeVarint(bytes, bits);
    for (const pair of hash?.match(/../g) ?? []) bytes.push(Number.parseInt(pair, 16));
    for (const { seat, controls } of held) {
      writeControls(bytes, controls, this.controls.get(seat) ?? IDLE_CONTROLS);
      this.controls.set(seat, controls);
    }
    const text = strToU8(others.length > 0 ? JSON.stringify(others) : "");
    const packed = new Uint8Array(bytes.length + text.length);
    packed.set(bytes);
    packed.set(text, bytes.length);
    return packed;
  }

  unpack(bytes: Uint8Array): TickFrame {
    const reader = new ByteReader(bytes);
    const bits = reader.number();
    const hex = () => reader.byte().toString(16).padStart(2, "0");
    const hash = bits & 1 ? Array.from({ length: HASH_BYTES }, hex).join("") : undefined;
    const held: Intent[] = [];
    for (let seat = 1; seat <= MAX_SEATS; seat++) {
      if (!(bits & (1 << seat))) continue;
      const controls = reader.controls(this.controls.get(seat) ?? IDLE_CONTROLS);
      this.controls.set(seat, controls);
      held.push({ seat, controls });
    }
    const text = reader.rest();
    return { hash, intents: [...(text.length > 0 ? (JSON.parse(strFromU8(text)) as Intent[]) : []), ...held] };
  }
}
