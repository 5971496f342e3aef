import { expect, test } from "vitest";
import { handleReplayKey } from "../../src/client/screens/replay/replay-keys.ts";

test("a key follows each of twelve seats, and Shift matters only where two seats share a key", () => {
  const followed = [];
  const seats = Array.from({ length: 12 }, (_, index) => ({ number: index + 1 }));
  const transport = { seats, follow: (seat) => followed.push(seat) };
  for (const digit of "1234567890") handleReplayKey(transport, { code: `Digit${digit}`, shiftKey: false });
  for (const digit of "123") handleReplayKey(transport, { code: `Digit${digit}`, shiftKey: true });
  expect(followed).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 3]);
});
