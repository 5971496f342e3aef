import { strToU8 } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { LoadedPacks } from "../../src/client/app/loaded-packs.ts";
import { ScreenStack } from "../../src/client/app/screen-stack.ts";
import { Localizer } from "../../src/client/i18n/localizer.ts";
import { ModManager } from "../../src/client/screens/mods/mod-manager.ts";
import { InstalledMods } from "../../src/client/storage/mods/installed-mods.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { pack } from "../support.ts";

const served = [{ source: readPacks([])[0], assetUrl: () => "" }];
const shipped = {
  "bundled.json": [pack("extra", "", "name: Extra")],
  "examples.json": [pack("sample", "", "name: Sample")],
};
const words = new Localizer();
const library = new LoadedPacks(gameLoader(), served);
const blockedChannel = class {
  constructor() {
    throw new DOMException("Storage is blocked.", "SecurityError");
  }
};

afterEach(() => vi.unstubAllGlobals());

/** A manager in a browser that refuses `BroadcastChannel`. It gives each question the next of the answers. */
async function managerAnswering(...answers) {
  vi.stubGlobal("window", { setTimeout: () => 0 });
  vi.stubGlobal("BroadcastChannel", blockedChannel);
  vi.stubGlobal("reportError", (error) => expect.unreachable(error));
  vi.stubGlobal("fetch", async (url) => Response.json(shipped[url]));
  const store = { read: async () => ({ mods: [], choices: [] }), write: async () => {} };
  const asked = [];
  const pause = () => {
    asked.push(app.screens.open.modQuestion.kind);
    app.screens.open.modQuestion.answer(answers.shift());
  };
  library.heldByRoom = false;
  const app = {
    loadedPacks: library,
    screens: new ScreenStack(),
    usePacks: () => {},
    usePersonalMods: () => {},
    pause,
  };
  const manager = new ModManager(app, await InstalledMods.open(served, store), false);
  const newsAfter = async (act) => {
    act();
    await manager.queue;
    return manager.notices.value.map(({ id, values }) => words.say(id, values)).join(" ");
  };
  const drop = (manifest) => {
    const file = { path: "mod.yaml", size: 1, read: async () => strToU8(manifest) };
    return newsAfter(() => manager.add([{ name: "folder", list: async () => [file] }]));
  };
  await manager.queue;
  return { manager, asked, drop, newsAfter };
}

const inUse = () => library.installed.map(({ name }) => name);

test("a mod displaces a bundled pack only if the player agrees, and removing it brings the pack back", async () => {
  const { manager, asked, drop, newsAfter } = await managerAnswering(false, true, true);
  expect([await drop("id: extra\nname: Extra"), asked, inUse()]).toEqual(["", ["displace"], ["Extra"]]);
  expect(await drop("id: extra\nname: Mine")).toMatch(/^Added Mine.*place of the bundled pack Extra\./);
  expect(inUse()).toEqual(["Mine"]);
  expect(await newsAfter(() => manager.remove(manager.modList.find("extra")))).toContain("Extra is back");
  expect(inUse()).toEqual(["Extra"]);
});

test("an example gives way unasked only to a copy of itself, and the base game to nothing", async () => {
  const { asked, drop } = await managerAnswering(false);
  expect([await drop("id: sample\nname: Other"), asked]).toEqual(["", ["displace"]]);
  expect(await drop("id: sample\nname: Sample")).toMatch(/^Added Sample.*place of the example Sample\./);
  expect(await drop("id: base")).toContain("belongs to the base game");
  expect([asked, inUse()]).toEqual([["displace"], ["Extra", "Sample"]]);
});

test("in a room, mods that are added or turned off wait until the player has left, unless they are personal", async () => {
  const { manager, drop, newsAfter } = await managerAnswering();
  library.heldByRoom = true;
  expect(await drop("id: lucky")).toContain("It is not in this room");
  expect(await drop("id: lucky")).toContain("the new copy starts when you leave");
  expect(await drop("id: imp\ndepends: { absent: '*' }")).toContain("has problems and is left out");
  await newsAfter(() => manager.toggle("extra"));
  expect(await drop("id: style\npersonal: true")).toContain("turned it on");
  expect(inUse()).toEqual(["Extra", "style"]);
  library.heldByRoom = false;
  manager.install();
  expect(inUse()).toEqual(["lucky", "imp", "style"]);
});

test("a mod that is copied into the data folder displaces no bundled pack, and a failed read is not final", async () => {
  vi.stubGlobal("fetch", async (url) => Response.json(shipped[url]));
  const copied = (id) => ({ id, stamp: "", wasCopiedIn: true, entry: { source: pack(id, "", "name: Copied") } });
  const read = vi.fn().mockRejectedValueOnce(new Error("The server is down."));
  const shelf = await InstalledMods.open(served, { read });
  expect(shelf.storageError).toBe("refused");
  read.mockResolvedValue({ mods: ["extra", "other"].map(copied), choices: [{ id: "other", on: true }] });
  await shelf.read();
  const names = shelf.modList(served).enabled.map(({ name }) => name);
  expect([shelf.storageError, shelf.clashingIds, names]).toEqual([undefined, ["extra"], ["Extra", "Copied"]]);
});
