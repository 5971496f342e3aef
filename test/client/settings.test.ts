import { expect, test, vi } from "vitest";
import { seedIn } from "../../src/client/app/seed.ts";
import { canvasSizesFor } from "../../src/client/render/canvas-sizes.ts";
import { BrowserDocumentStore } from "../../src/client/storage/documents.ts";
import { DEFAULT_SETTINGS, parseSettings, saveSettings } from "../../src/client/storage/stored-settings.ts";

const loadedFrom = async (storage) => parseSettings(await new BrowserDocumentStore(storage).read("settings"));
const loaded = (text: string | null) => loadedFrom(() => ({ getItem: () => text }));

async function saved(before: string | null, change: Partial<typeof DEFAULT_SETTINGS>): Promise<string | null> {
  let stored = before;
  const setItem = (_: string, text: string) => {
    stored = text;
  };
  await saveSettings(new BrowserDocumentStore(() => ({ getItem: () => stored, setItem })), change);
  return stored;
}

test("settings come back as they were saved, with the keys of mods that are absent", async () => {
  const settings = {
    ...DEFAULT_SETTINGS,
    buttons: { use: "PadA" },
    volume: 0,
    shake: 0.5,
    quality: "low",
    crewmates: 11,
    skin: "suits:knight",
    options: { "gone:toughness": 2, "gone:pace": "fast", "gone:badge": true },
    keys: { "gone:wave": "KeyH" },
  } as const;
  expect(await loaded(await saved("{", settings))).toEqual(settings);
});

test("settings from before music and gamepads still open, and whoever had no sound gets no music", async () => {
  const old = { volume: 0, shake: 0.5, quality: "low", crewmates: 2, keys: { up: "KeyI" } };
  expect(await loaded(JSON.stringify({ version: 1, ...old }))).toEqual({ ...DEFAULT_SETTINGS, ...old, music: 0 });
});

test("text size scales the HUD and the screens, as far as there is room", () => {
  const zoomAt = (size: number) => canvasSizesFor({ width: 1280, height: 800 }, 1, "high", size).zoom;
  expect([1, 1.5].map(zoomAt)).toEqual([1, 1.5]);
  expect(zoomAt(3)).toBeLessThan(1.6);
});

test("a change keeps what another tab has saved", async () => {
  const keys = { up: "KeyI" };
  expect(await loaded(await saved(await saved(null, { keys }), { volume: 0.2 }))).toEqual({
    ...DEFAULT_SETTINGS,
    keys,
    volume: 0.2,
  });
});

test("the settings of a later release are never written over", async ({ onTestFinished }) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const later = '{ "version": 2, "volume": 0 }';
  expect(await saved(later, { volume: 1 })).toBe(later);
  expect(warn).toHaveBeenCalledOnce();
});

test.each([
  null,
  "{",
  "null",
  '{ "version": 2, "volume": 0 }',
  '{ "version": 1, "volume": 9, "shake": "x", "quality": "best", "crewmates": 12, "keys": { "up": "ControlLeft", "map": 3 } }',
])("what was stored as %s gives the defaults", async (text) => {
  expect(await loaded(text)).toEqual(DEFAULT_SETTINGS);
});

test("a browser that forbids storing gives the defaults", async () => {
  const forbidden = () => {
    throw new Error("denied");
  };
  expect(await loadedFrom(forbidden)).toEqual(DEFAULT_SETTINGS);
});

test("a seed in the address is a whole number", () => {
  const searches = ["", "?seed=0", "?a=1&seed=42", "?seed=", "?seed=-1", "?seed=1e3", "?seed=99999999999999999999"];
  expect(searches.map(seedIn)).toEqual([undefined, 0, 42, Number.NaN, Number.NaN, Number.NaN, Number.NaN]);
});

test("quality changes the stage's pixels only, and the HUD's are a whole number of the display's", () => {
  const window = { width: 1280, height: 720 };
  expect(canvasSizesFor(window, 1, "low")).toMatchObject({ world: { width: 640, height: 360 }, hud: window });
  for (const density of [1, 1.25, 1.5, 2, 3]) {
    const { zoom, crisp } = canvasSizesFor(window, density, "high");
    expect([crisp, Number.isInteger(Number((zoom * density).toFixed(9)))]).toEqual([true, true]);
  }
});
