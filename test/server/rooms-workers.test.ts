import { EventEmitter, once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_LIMITS } from "../../src/server/rooms/limits.ts";
import { RoomWorkerPool } from "../../src/server/rooms/room-worker-pool.ts";

const PROGRAM = fileURLToPath(new URL("rooms-worker.js", import.meta.url));

test("a stuck worker's rooms are closed, its place is free again, and other rooms go on", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const halls = new RoomWorkerPool(PROGRAM, [], { ...DEFAULT_LIMITS, modSets: 2 });
  const roomWith = async (hash: string) => {
    const place = await halls.addRoom(hash, hash, "[]");
    const news = new EventEmitter();
    place.onMessage(({ kind }) => news.emit("news", kind));
    onTestFinished(place.release);
    const next = async () => (await once(news, "news"))[0];
    const answer = () => {
      place.send({ kind: "drop", connection: "" });
      return next();
    };
    return { place, next, answer };
  };
  const [stuck, other] = [await roomWith("stuck"), await roomWith("other")];
  const fate = stuck.next();
  stuck.place.send({ kind: "receive", connection: "", bytes: new Uint8Array() });
  for (let second = 0; second < DEFAULT_LIMITS.stallSeconds; second++) {
    vi.advanceTimersByTime(1000);
    expect(await other.answer()).toBe("list");
  }
  expect(printed).not.toHaveBeenCalled();
  await expect(roomWith("third")).rejects.toMatchObject({ reason: "busy" });
  vi.advanceTimersByTime(1000);
  expect([await fate, await other.answer()]).toEqual(["ended", "list"]);
  expect(printed.mock.calls).toEqual([["A worker was stuck, and its rooms were closed."]]);
  expect(await (await roomWith("third")).answer()).toBe("list");
});
