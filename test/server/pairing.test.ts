import { expect, onTestFinished, test, vi } from "vitest";
import { LocalClaims } from "../../src/server/rooms/claims.ts";
import { pairPlayer } from "../../src/server/rooms/pairing.ts";

const contest = { mode: "duel", contentHash: "h" };

test("one who seeks a rival while another is opening a room is sent to it", async () => {
  const [claims, rooms] = [new LocalClaims(), []];
  const seek = (player) =>
    pairPlayer(
      claims,
      player,
      contest,
      async () => [...rooms],
      () => false,
    );
  const [ada, bob] = [seek("ada"), seek("bob")];
  expect(await ada).toBeUndefined();
  rooms.push({ code: "ADAS", badge: "ada" });
  expect(await bob).toBe("ADAS");
});

test("one who has stopped seeking holds nobody up", async () => {
  const claims = new LocalClaims();
  const seek = (player, hasLeft) =>
    pairPlayer(
      claims,
      player,
      contest,
      async () => [{ code: "ADAS", badge: "ada" }],
      () => hasLeft,
    );
  expect([await seek("bob", true), await seek("cy", false)]).toEqual([undefined, "ADAS"]);
});

test("a claim is one player's until it lapses, and only they can release it", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const claims = new LocalClaims();
  const take = (player) => claims.take("room", player, 1000);
  expect([await take("ada"), await take("bob")]).toEqual([true, false]);
  vi.advanceTimersByTime(999);
  await claims.release("room", "bob");
  expect([await take("bob"), await take("ada")]).toEqual([false, true]);
  vi.advanceTimersByTime(1);
  expect(await take("bob")).toBe(true);
  await claims.release("room", "bob");
  expect(await take("ada")).toBe(true);
});
