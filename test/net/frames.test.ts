import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_AIM, MAX_MOVE_AXIS } from "../../src/features/controls/controls.ts";
import { MAX_SEATS, seatNumbers } from "../../src/features/modes/seats.ts";
import { checkedPeerMessage } from "../../src/net/check-peer-messages.ts";
import { FrameCodec, packControls, unpackControls } from "../../src/net/frames.ts";
import { MessageKind } from "../../src/net/messages.ts";
import { checkedControls } from "../../src/session/intent.ts";

const SEEDED = { seed: 4, numRuns: 300 };

const within = (most: number) => fc.integer({ min: -most, max: most });
const controls = fc.record({
  moveX: within(MAX_MOVE_AXIS),
  moveY: within(MAX_MOVE_AXIS),
  aimX: within(MAX_AIM),
  aimY: within(MAX_AIM),
  buttons: fc.nat(3),
  target: fc.oneof(fc.nat(200), fc.maxSafeNat()),
});
const command = fc.record({
  seat: fc.constantFrom(...seatNumbers(MAX_SEATS)),
  command: fc.string(),
  fields: fc.dictionary(fc.string(), fc.oneof(fc.string({ unit: "binary" }), fc.integer())),
});
const held = fc
  .uniqueArray(fc.record({ seat: fc.constantFrom(...seatNumbers(MAX_SEATS)), controls }), {
    selector: ({ seat }) => seat,
  })
  .map((all) => all.sort((a, b) => a.seat - b.seat));
const frame = fc.record({
  intents: fc.tuple(fc.array(command, { maxLength: 3 }), held).map((both) => both.flat()),
  hash: fc.option(fc.stringMatching(/^[0-9a-f]{16}$/), { nil: undefined }),
});

test("frames come out as they went in, for one who follows from any of them on", () => {
  const follows = fc.property(fc.array(frame), fc.array(frame, { minLength: 1 }), (missed, frames) => {
    const sender = new FrameCodec();
    for (const earlier of missed) sender.pack(earlier);
    const receiver = new FrameCodec(sender.controls);
    expect(frames.map((next) => receiver.unpack(sender.pack(next)))).toEqual(frames);
  });
  fc.assert(follows, SEEDED);
});

test("controls come out as they went in, and not at all if they are cut short", () => {
  const survives = fc.property(fc.maxSafeInteger(), controls, (tick, sent) => {
    const bytes = packControls(tick, sent);
    expect(unpackControls(bytes)).toEqual({ tick, controls: sent });
    expect(checkedPeerMessage(bytes.subarray(0, -1))).toBeUndefined();
  });
  fc.assert(survives, SEEDED);
});

test("any bytes are refused, or are controls that reach the peers unchanged", () => {
  const isHarmless = fc.property(fc.uint8Array({ maxLength: 24 }), (bytes) => {
    const message = checkedPeerMessage(Uint8Array.of(MessageKind.controls, ...bytes));
    if (!message) return;
    const intents = [{ seat: 1, controls: checkedControls(message.controls) }];
    expect(new FrameCodec().unpack(new FrameCodec().pack({ intents })).intents).toEqual(intents);
  });
  fc.assert(isHarmless, SEEDED);
});
