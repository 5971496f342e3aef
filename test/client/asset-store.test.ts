import { afterEach, expect, test, vi } from "vitest";
import { AssetStore } from "../../src/client/assets/asset-store.ts";
import { inspectHeader } from "../../src/engine/packs/assets/inspect-asset.ts";
import { PICTURES, png, rawPng } from "../pictures.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const fileOf = (bytes) => ({ pack: "m", path: "a.png", ...inspectHeader("a.png", bytes) });

/** A store whose server gives these answers in turn. A number is a status. */
function storeAnswering(...answers) {
  const fetch = vi.fn(async () => {
    const answer = answers.shift();
    return typeof answer === "number" ? new Response("", { status: answer }) : new Response(answer);
  });
  vi.stubGlobal("fetch", fetch);
  const warn = vi.fn();
  return { store: new AssetStore({ assetUrl: (pack, path) => `${pack}/${path}`, warn }), fetch, warn };
}

test("a file is fetched once, has its true type, and is dropped when no pack has it", async () => {
  const { store, fetch } = storeAnswering(PICTURES.jpeg);
  const file = fileOf(PICTURES.jpeg);
  expect([store.url(file), store.bytes({ ...file, path: "copy.png" })]).toEqual([undefined, undefined]);
  await vi.waitFor(() => expect(store.revision.value).toBe(1));
  store.keepOnly(new Set([file.digest]));
  const url = store.url(file);
  expect([store.bytes(file), store.url(file), fetch.mock.calls.length]).toEqual([PICTURES.jpeg, url, 1]);
  vi.unstubAllGlobals();
  expect((await globalThis.fetch(url)).headers.get("content-type")).toBe("image/jpeg");
  store.keepOnly(new Set());
  expect(store.has(file.digest)).toBe(false);
  await expect(globalThis.fetch(url)).rejects.toThrow();
});

test.each([
  ["a missing file", 404, "404"],
  ["a web page", "<html><script>", "a web page"],
  ["a picture past the limit", rawPng({ width: 60_000, height: 1, rows: [0] }), "60000 by 1"],
  ["a picture that is larger than its pack says", png(9, 9), "has changed"],
])("%s gives one warning, and is fetched again after a reload", async (_, answer, words) => {
  const { store, warn } = storeAnswering(answer, png(1, 1));
  const file = fileOf(png(1, 1));
  await vi.waitFor(() => expect([store.url(file), warn.mock.calls.length]).toEqual([undefined, 1]));
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(words));
  store.keepOnly(new Set([file.digest]));
  await vi.waitFor(() => expect(store.url(file)).toMatch(/^blob:/));
});

test("a busy server is asked again", async () => {
  vi.useFakeTimers();
  const { store, warn } = storeAnswering(429, 503, png(1, 1));
  const file = fileOf(png(1, 1));
  store.bytes(file);
  await vi.advanceTimersByTimeAsync(6000);
  await vi.waitFor(() => expect(store.bytes(file)).toBeDefined());
  expect(warn).not.toHaveBeenCalled();
});
