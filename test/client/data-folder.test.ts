import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { strToU8 } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { importPlayerData } from "../../src/client/storage/import.ts";
import { withEnabled } from "../../src/client/storage/mods/mod-choices.ts";
import { PlayerIdentity } from "../../src/client/storage/player-identity.ts";
import { CopyOnWriteStore } from "../../src/client/storage/saves/copy-on-write-store.ts";
import { SaveSlots } from "../../src/client/storage/saves/save-slots.ts";
import { slotOf } from "../../src/client/storage/saves/save-store.ts";
import { PlayerDataRoutes } from "../../src/server/player-data/routes.ts";
import { newGame } from "../../src/session/new-game.ts";
import { saveKeyOf } from "../../src/session/player-data/listings.ts";
import { saveOf } from "../../src/session/saves/save.ts";
import { HOME } from "../session/saves/support.ts";
import { contentOf, runTicks } from "../support.ts";
import { browserData, dataFolder, MemorySaveStore } from "./player-data.ts";

const content = contentOf(HOME);
const START = Date.UTC(2027, 0, 2);
const RELEASED_SAVE = new URL("../session/saves/fixtures/voyage.hulljack", import.meta.url);

/** Gives a function that plays one more tick and saves, at the given number of minutes after `INITIAL_LANES`. */
function playing(id = "first") {
  const game = newGame(content, { seed: 1, mode: "mod:home", crew: ["Ann"] });
  return (minutes = game.tick) => {
    runTicks(game, 1);
    const slot = slotOf(saveOf(game, { seat: 1, history: [{ id, from: 0 }] }));
    const savedAt = START + minutes * 60_000;
    return { ...slot, savedAt, key: saveKeyOf(savedAt, slot.bytes) };
  };
}

const ticksOf = (slots) => slots.map(({ summary }) => summary.ticks).sort((a, b) => a - b);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();
const mod = (id, version = "1.0.0", stamp = version) => ({
  id,
  stamp,
  files: [
    { path: "mod.yaml", bytes: strToU8(`id: ${id}\nversion: ${version}`) },
    { path: "sfx/café #1.ogg", bytes: Uint8Array.of(1, 2, 3) },
  ],
});

describe("saves", () => {
  test("a slot keeps the save before its last, and a few that are ten minutes apart", async () => {
    const { page, path } = await dataFolder();
    const slots = new SaveSlots(page().saves.saves);
    const play = playing();
    for (let minutes = 0; minutes <= 64; minutes += 2) await slots.put(play(minutes), slots.all[0]);

    const later = new SaveSlots(page().saves.saves);
    await later.refresh();
    const minutesOf = (list) => list.map(({ savedAt }) => (savedAt - START) / 60_000);
    expect(later.all).toEqual(slots.all);
    expect([minutesOf(later.all), minutesOf(await later.backupsOf(later.all[0]))]).toEqual([
      [64],
      [62, 60, 50, 40, 30],
    ]);
    expect(readFileSync(path("saves", readdirSync(path("saves"))[0], "2027-01-02T01-04-00.000Z.hulljack"))).toEqual(
      Buffer.from(later.all[0].bytes),
    );
    await later.remove(later.all[0]);
    expect([later.all, filesIn(path("saves"))]).toEqual([[], []]);
  });

  test("two tabs that go on from one save get a slot each, and a save that is sent twice is stored once", async () => {
    const { saves } = (await dataFolder()).page().saves;
    const play = playing();
    const [first, second, third] = [play(), play(), play()];
    await saves.write(first, []);
    for (const slot of [second, third, third]) await saves.write(slot, [first.key]);
    expect(ticksOf(await saves.read())).toEqual([2, 3]);
  });

  test("copying one data folder's saves onto another's keeps the games apart", async () => {
    const [laptop, desktop] = [await dataFolder(), await dataFolder()];
    await laptop.page().saves.saves.write(playing("a")(1), []);
    await desktop.page().saves.saves.write(playing("b")(2), []);
    cpSync(laptop.path("saves"), desktop.path("saves"), { recursive: true });
    expect((await desktop.page().saves.saves.read()).map(({ history }) => history[0].id)).toEqual(["a", "b"]);
  });

  test("a save is dated after the one that it replaces, though the clock has gone back", async () => {
    const { saves } = (await dataFolder()).page().saves;
    const game = newGame(content, { seed: 1, mode: "mod:home", crew: ["Ann"] });
    const future = playing()(100 * 365 * 24 * 60);
    await saves.write(future, []);
    await saves.write(slotOf(saveOf(game, { seat: 1, history: [] }), future), [future.key]);
    expect(ticksOf(await saves.read())).toEqual([0]);
  });

  test("a file that is copied in is a slot, and a damaged save still leads to its backups", async () => {
    const { page, path } = await dataFolder();
    const { saves } = page().saves;
    cpSync(RELEASED_SAVE, path("saves/From Bob (1).HULLJACK"));
    const [copied] = await saves.read();
    expect(copied.summary.mode).toBe("scrap_isles:scrap_isles");
    await saves.write(playing()(10_000_000), [copied.key]);
    writeFileSync(path("saves", filesIn(path("saves")).at(-1)), "cut short");
    const [damaged, ...others] = await saves.read();
    expect([damaged.summary.mode, others]).toEqual(["", []]);
    expect((await saves.backupsOf(damaged.key)).map(({ bytes }) => bytes)).toEqual([copied.bytes]);
  });

  test("what is played while the server is down reaches its slot on the next visit", async () => {
    const folder = await dataFolder();
    const outbox = new MemorySaveStore();
    const slots = new SaveSlots(folder.page(outbox).saves.saves);
    const play = playing();
    await slots.put(play());
    folder.isDown = true;
    for (const _ of [1, 2]) await slots.put(play(), slots.all[0]);
    expect([slots.writeError.value, outbox.ticks]).toEqual(["refused", [3]]);
    folder.isDown = false;
    expect([ticksOf(await folder.page(outbox).saves.saves.read()), outbox.ticks]).toEqual([[3], []]);
    await slots.put(play(), slots.all[0]);
    expect([slots.writeError.value, ticksOf(await folder.page().saves.saves.read())]).toEqual([undefined, [4]]);
  });

  test("under dev a save is played as a copy, which play never lists", async () => {
    const { page } = await dataFolder();
    const { saves, "dev-saves": copies } = page().saves;
    const play = playing();
    await saves.write(play(), []);
    const slots = new SaveSlots(new CopyOnWriteStore(saves, copies));
    await slots.refresh();
    const [original] = slots.all;
    for (const _ of [1, 2]) await slots.put(play(), slots.all[0]);
    await slots.remove(original);
    expect([ticksOf(slots.all), ticksOf(await page().saves.saves.read())]).toEqual([[1, 3], [1]]);
  });
});

describe("mods", () => {
  test("a mod is stored with its audio, and one that is replaced or removed is moved aside", async () => {
    const { page, path } = await dataFolder();
    const { mods } = page();
    await mods.write({ put: [mod("bells")], choose: (choices) => withEnabled(choices, ["bells"], false) });
    await mods.write({ put: [mod("bells", "2.0.0")], choose: (choices) => choices });
    const {
      mods: [{ id, entry }, ...others],
      choices,
    } = await page().mods.read();
    expect([id, others, choices]).toEqual(["bells", [], [{ id: "bells", on: false }]]);
    expect(entry.source.files[0].text).toContain("2.0.0");
    const audio = await fetch(entry.assetUrl("sfx/café #1.ogg"));
    expect([...new Uint8Array(await audio.arrayBuffer())]).toEqual([1, 2, 3]);
    expect((await fetch(entry.assetUrl("../../player.json"))).status).toBe(404);
    await mods.write({ remove: "bells", choose: () => [] });
    expect([filesIn(path("mods")), filesIn(path("removed-mods")).length]).toEqual([[], 2]);
  });

  test("a folder that is copied into mods/ is found and turned on, and a change to it is seen", async () => {
    const { page, path } = await dataFolder();
    const { mods } = page();
    mkdirSync(path("mods/Thorns v2"));
    writeFileSync(path("mods/Thorns v2/mod.yaml"), "id: thorns");
    writeFileSync(path("mods/notes.txt"), "Not a mod.");
    const before = await mods.read();
    expect([before.mods.map(({ id }) => id), before.choices]).toEqual([["thorns"], [{ id: "thorns", on: true }]]);
    writeFileSync(path("mods/Thorns v2/mod.yaml"), "id: thorns\nname: Thorns");
    expect((await mods.read()).mods[0].stamp).not.toBe(before.mods[0].stamp);
  });

  test("a damaged zip is listed with the reason", async () => {
    const { page, path } = await dataFolder();
    writeFileSync(path("mods/torn.zip"), "PK");
    const [{ id, entry }] = (await page().mods.read()).mods;
    expect([id, entry.source.flaws]).toEqual(["torn", [{ message: expect.stringContaining("zip") }]]);
  });
});

describe("documents", () => {
  test("a change keeps the other fields, also in a file that an editor saved with a byte-order mark", async () => {
    const { page, path } = await dataFolder();
    writeFileSync(path("settings.json"), '\ufeff{\r\n"version": 1, "music": 0 }');
    const { documents } = page();
    await Promise.all([0.1, 0.2, 0.3].map((volume) => documents.change("settings", { volume })));
    expect(JSON.parse(readFileSync(path("settings.json"), "utf8"))).toEqual({ version: 1, music: 0, volume: 0.3 });
  });

  test("a file of a later release is left alone, and one that is not JSON is kept under another name", async () => {
    const { page, path } = await dataFolder();
    const error = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => error.mockRestore());
    writeFileSync(path("settings.json"), '{ "version": 2 }');
    writeFileSync(path("player.json"), '{ "key": "mine", ');
    await expect(page().documents.change("settings", { volume: 1 })).rejects.toMatchObject({ status: 409 });
    await page().documents.change("player", { key: "new" });
    const aside = readdirSync(path()).find((name) => name.startsWith("player.json.damaged"));
    expect([aside, "settings.json"].map((name) => readFileSync(path(name), "utf8"))).toEqual([
      '{ "key": "mine", ',
      '{ "version": 2 }',
    ]);
    expect(error.mock.calls[0][0]).toContain(aside);
  });
});

describe("importing from browsers", () => {
  const settings = (fields) => ({ "hulljack.settings": { version: 1, ...fields } });
  const player = (key, name) => ({ "hulljack.player": { version: 1, key, name } });

  test("two addresses are merged, nothing is overwritten, and every key is kept", async () => {
    const { page } = await dataFolder();
    const first = browserData({
      items: { ...settings({ volume: 0.1 }), ...player("one", "Ann") },
      saves: [{ ...playing("a")(), key: "1-2-3-4" }],
      mods: [mod("bells", "2.0.0")],
      choices: [{ id: "bells", on: false }],
    });
    const second = browserData({
      items: { ...settings({ volume: 0.9, music: 0 }), ...player("two", "Annie") },
      saves: [{ ...playing("b")(), key: "5-6-7-8" }],
      mods: [mod("bells"), mod("horns")],
      choices: ["bells", "horns"].map((id) => ({ id, on: true })),
    });
    for (const browser of [first, second, first]) expect(await importPlayerData(browser, page())).toEqual([]);

    const { documents, mods, saves } = page();
    expect(await documents.read("settings")).toEqual({ version: 1, volume: 0.1, music: 0 });
    expect((await PlayerIdentity.load(documents)).who).toEqual({ key: "one", earlierKeys: ["two"], name: "Ann" });
    expect((await saves.saves.read()).map(({ history }) => history[0].id).sort()).toEqual(["a", "b"]);
    const installed = await mods.read();
    expect(installed.mods.map(({ entry }) => entry.source.files[0].text).sort()).toEqual([
      "id: bells\nversion: 2.0.0",
      "id: horns\nversion: 1.0.0",
    ]);
    expect(installed.choices).toEqual([
      { id: "bells", on: false },
      { id: "horns", on: true },
    ]);
  });

  test("what the player deletes afterwards does not come back", async () => {
    const { page } = await dataFolder();
    const browser = browserData({ saves: [playing()()], mods: [mod("bells")], choices: [{ id: "bells", on: true }] });
    const { mods, saves } = page();
    await importPlayerData(browser, page());
    await saves.saves.remove((await saves.saves.read())[0].key);
    await mods.write({ remove: "bells", choose: () => [] });
    await importPlayerData(browser, page());
    expect([await saves.saves.read(), await mods.read()]).toEqual([[], { mods: [], choices: [] }]);
  });

  test("an import that fails is tried again", async () => {
    const folder = await dataFolder();
    const browser = browserData({ saves: [playing()()] });
    folder.isDown = true;
    expect(await importPlayerData(browser, folder.page())).not.toEqual([]);
    folder.isDown = false;
    await importPlayerData(browser, folder.page());
    expect(ticksOf(await folder.page().saves.saves.read())).toEqual([1]);
  });

  test("two tabs that each made a key keep both", async () => {
    const { page } = await dataFolder();
    const tabs = await Promise.all([1, 2].map(() => PlayerIdentity.load(page().documents)));
    for (const tab of tabs) await tab.save();
    const { key, earlierKeys } = (await PlayerIdentity.load(page().documents)).who;
    expect([key, ...earlierKeys]).toEqual(tabs.map(({ who }) => who.key));
  });
});

describe("who may use the folder", () => {
  test("only a page on this machine that has the secret, which a restart keeps", async () => {
    const { address, secret, path } = await dataFolder();
    const own = { authorization: `Bearer ${secret}` };
    const statusOf = (headers) =>
      new Promise((resolve) =>
        get(`${address}player/saves`, { headers }, (answer) => resolve(answer.resume().statusCode)),
      );
    const others = [
      {},
      { authorization: "Bearer " },
      { authorization: `Bearer ${"0".repeat(32)}` },
      { ...own, origin: "http://127.0.0.1:1" },
      { ...own, "sec-fetch-site": "same-site" },
      { ...own, "x-forwarded-for": "192.0.2.1" },
    ];
    expect(await Promise.all([own, ...others].map(statusOf))).toEqual([200, ...others.map(() => 403)]);
    expect((await PlayerDataRoutes.open(path())).secret).toBe(secret);
  });

  test("no name from the page becomes a path", async () => {
    const { client, page, root } = await dataFolder();
    const before = filesIn(root);
    const statusOf = (...request) =>
      client.send(...request).then(
        () => 200,
        ({ status }) => status,
      );
    const outside = "../page-secret.txt";
    expect([
      await statusOf("GET", "saves/file", { query: { key: outside } }),
      await statusOf("PATCH", "documents/..%2Fother", { body: "{}" }),
      await statusOf("POST", "saves", { query: { savedAt: outside }, body: "x" }),
      await statusOf("DELETE", "saves", { query: { key: outside } }),
      await statusOf("DELETE", "mods", { query: { handle: outside } }),
    ]).toEqual([404, 404, 400, 200, 200]);
    expect(filesIn(root)).toEqual(before);
    await page().mods.write({
      put: [{ id: "../x", files: [{ path: "../../x.yaml", bytes: new Uint8Array() }] }],
      choose: () => [],
    });
    expect(filesIn(root).filter((name) => !before.includes(name))).toEqual([
      "data/mod-choices.json",
      expect.stringMatching(/^data\/mods\/added-[\w-]+\.zip$/),
    ]);
  });
});
