import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { reviewOf, trialLoad } from "../../src/client/screens/mods/mod-review.ts";
import { NotAMod, pickedUpload, readMods, zipUpload } from "../../src/client/screens/mods/mod-upload.ts";
import { storageErrorKindOf } from "../../src/client/storage/errors.ts";
import { addedMod, modOf } from "../../src/client/storage/mods/mod.ts";
import { withChoicesFor, withEnabled, withSwapped } from "../../src/client/storage/mods/mod-choices.ts";
import { ModList } from "../../src/client/storage/mods/mod-list.ts";
import { updateWarning } from "../../src/client/storage/mods/mod-metadata.ts";
import { choicesRecord, modRecord, parseChoices, parseModRecord } from "../../src/client/storage/mods/mod-records.ts";
import { PACK_LIMITS } from "../../src/engine/packs/limits.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { NewerFormatError } from "../../src/session/player-data/documents.ts";

const bytesOf = (text) => new TextEncoder().encode(text);
const ids = (mods) => mods.map(({ id }) => id);
const on = (...all) => all.map((id) => ({ id, on: true }));
const base = { source: readPacks([])[0], assetUrl: () => "" };

function mod(id, manifest = "", content = "") {
  const files = [
    { path: "mod.yaml", bytes: bytesOf(`id: ${id}\n${manifest}`) },
    { path: "all.yaml", bytes: bytesOf(content) },
  ];
  return addedMod({ id, stamp: "", files }, [base]);
}

describe("the stored format", () => {
  // Players' browsers hold records like these. Add a sample for a new version, and leave these as they are.
  const files = [
    { path: "mod.yaml", bytes: bytesOf("id: bells") },
    { path: "ring.wav", bytes: new Uint8Array([82, 0, 255]) },
  ];
  const choices = [...on("bells"), { id: "casino", on: false }];
  const first = { mod: { version: 1, stamp: "7-7", files }, choices: { version: 1, choices } };

  test("version 1 opens whole, and is what is written", () => {
    const opened = parseModRecord("bells", first.mod);
    expect([opened, parseChoices(first.choices)]).toEqual([{ id: "bells", stamp: "7-7", files }, choices]);
    expect({ mod: modRecord(opened), choices: choicesRecord(choices) }).toEqual(first);
  });

  test("a mod's audio comes back as it went in", async () => {
    const url = addedMod(parseModRecord("bells", first.mod), [base]).assetUrl("ring.wav");
    expect(new Uint8Array(await (await fetch(url)).arrayBuffer())).toEqual(files[1].bytes);
  });

  test("a later version is refused, and damage costs only what is damaged", () => {
    expect(() => parseModRecord("bells", { version: 2 })).toThrow(NewerFormatError);
    expect(() => parseChoices({ version: 2 })).toThrow(NewerFormatError);
    expect(parseChoices(undefined)).toEqual([]);
    expect(parseChoices({ version: 1, choices: [null, ...on("a", "a"), { id: 3 }] })).toEqual(on("a"));
    expect(parseModRecord("bells", { version: 1, files: [7, { path: "a" }, files[0]] }).files).toEqual([files[0]]);
  });

  test("each failure to store is told apart", () => {
    const named = ["VersionError", "QuotaExceededError", "SecurityError"].map((name) => new DOMException("", name));
    expect([new NewerFormatError(), ...named].map(storageErrorKindOf)).toEqual(["later", "later", "full", "refused"]);
  });
});

describe("the order", () => {
  test("a change keeps the choices that it does not name, such as another tab's", () => {
    expect(withEnabled(on("theirs", "a"), ["new", "a"], true)).toEqual(on("theirs", "a", "new"));
    expect(withSwapped(on("a", "theirs", "b"), "a", "b")).toEqual(on("b", "theirs", "a"));
    expect(withSwapped(on("a"), "a", "gone")).toEqual(on("a"));
    expect(withChoicesFor(on("away"), ["a"])).toEqual([...on("away"), { id: "a", on: false }]);
  });

  test("`--mod` comes first and stands in for its twin, as an added mod does for an example", () => {
    const atHand = [modOf(mod("a"), "example"), mod("a"), mod("b"), mod("c"), mod("d")];
    const lineup = new ModList([base, mod("b")], atHand, on("c", "away", "b", "a"));
    expect(lineup.mods.map(({ id, origin }) => `${id} ${origin}`)).toEqual([
      "b fixed",
      "c added",
      "a added",
      "d added",
    ]);
    expect(ids(lineup.enabled)).toEqual(["c", "a"]);
  });

  test("a bundled pack is on until it is turned off, and loads before the player's own mods", () => {
    const atHand = [mod("a"), modOf(mod("extra"), "bundled")];
    const wanted = (choices) => ids(new ModList([base], atHand, choices).enabled);
    expect([wanted([]), wanted(on("a", "extra"))]).toEqual([["extra"], ["extra", "a"]]);
    expect(wanted(withEnabled(on("a"), ["extra"], false))).toEqual(["a"]);
  });

  test("dependencies are followed through each other, and overrule the list", () => {
    const [top, middle, low, late] = [
      mod("top", "depends: { middle: '*', absent: '*' }"),
      mod("middle", "depends: { low: '*' }\nafter: [late]"),
      mod("low", "depends: { top: '*' }"),
      mod("late"),
    ];
    const lineup = new ModList([base], [top, middle, low, late], on("low", "top", "late", "middle"));
    expect(ids(lineup.dependenciesOf(top))).toEqual(["low", "middle"]);
    expect(ids(lineup.loadedOutOfOrder(top))).toEqual(["late", "middle"]);
    expect([ids(lineup.dependentsOf(low)), ids(lineup.dependentsOf(late))]).toEqual([["top", "middle"], []]);
  });

  test("`before` and `if_present` overrule the list too, and only `if_present` gives names", () => {
    const mods = [mod("a", "", "agents: {}\n---\nif_present: c"), mod("b", "before: a"), mod("c"), mod("d")];
    const lineup = new ModList([base], mods, on("a", "b", "c", "d"));
    expect([ids(lineup.loadedOutOfOrder(mods[0])), ids(lineup.predecessorsOf(mods[0]))]).toEqual([["b", "c"], ["c"]]);
  });
});

describe("a mod that is off", { timeout: 60_000 }, () => {
  const loader = gameLoader();
  const patch = (max) => `patches: { agents: { guard: { components: { health: { max: ${max} } } } } }\n`;
  const review = (tried, ...others) => {
    const lineup = new ModList([base], [tried, ...others], on(...ids(others)));
    return reviewOf(loader, lineup, tried, trialLoad(loader, lineup, tried));
  };

  test("shows the conflicts that it would have", () => {
    expect(review(mod("a", "", patch(1)), mod("b", "", patch(2)))).toMatchObject({ broken: false, overwrites: ["b"] });
    expect(review(mod("a", "after: [b]", patch(1)), mod("b", "", patch(2))).problems).toEqual([]);
  });

  test("shows what it brings, even if it cannot load", () => {
    expect(review(mod("a", "depends: { absent: '*' }", `${patch(1)}agents: { imp: {} }`))).toMatchObject({
      broken: true,
      adds: [{ section: "agents", names: ["imp"] }],
      changes: [{ section: "agents", names: ["guard"] }],
      problems: [expect.stringMatching(/^a\/mod.yaml:2.*needs `absent`.*\n {2}2 \| depends/)],
    });
  });
});

describe("what is handed over", () => {
  const unreadable = (webkitRelativePath, size = 1) => ({ webkitRelativePath, size });
  const readable = (path, text) => Object.assign(new File([text], "any"), { webkitRelativePath: path });

  test("a zip may hold several mods, and one with no legible id goes by its folder", async () => {
    const zip = zipSync({ "all/x/mod.yaml": bytesOf("id: a"), "all/b/mod.yaml": bytesOf("[") });
    const mods = await readMods(zipUpload(new File([zip], "all.zip")));
    expect(mods.map(({ id, files }) => [id, files[0].path])).toEqual([
      ["b", "mod.yaml"],
      ["a", "mod.yaml"],
    ]);
  });

  test.each([[["a"]], [["a", "b"]]])("content outside the folders of %j is an error", async (packs) => {
    const manifests = Object.fromEntries(packs.map((id) => [`${id}/mod.yaml`, bytesOf(`id: ${id}`)]));
    const mods = await readMods(zipUpload(new File([zipSync({ ...manifests, "stray.yaml": bytesOf("") })], "all.zip")));
    expect(ids(mods)).toEqual(["all"]);
    const { problems } = gameLoader().load([base.source, addedMod(mods[0], [base]).source]);
    expect(problems).toMatchObject([{ severity: "error", message: expect.stringContaining("there is none in all") }]);
  });

  test.each([
    ["name: Imp\nversion: 1.10.0", undefined],
    ["name: Imp\nversion: 2.0.0", undefined],
    ["name: Imp\nversion: 1.9.0", "older"],
    ["name: Impound\nversion: 2.0.0", "other"],
  ])("%j in place of Imp 1.10.0 is doubted as %s", (manifest, doubt) => {
    expect(updateWarning(mod("imp", manifest).metadata, mod("imp", "name: Imp\nversion: 1.10.0").metadata)).toBe(doubt);
  });

  test("names and sizes are judged before bytes, and hidden files are never read", async () => {
    const huge = unreadable("a/song.ogg", PACK_LIMITS.bytes + 1);
    await expect(readMods(pickedUpload([unreadable("a/mod.yaml"), huge]))).rejects.toThrow("too large");
    await expect(readMods(pickedUpload([huge]))).rejects.toThrow(NotAMod);
    await expect(readMods(zipUpload({ name: "film.mkv" }))).rejects.toThrow(NotAMod);
    const picked = [readable("a/mod.yaml", "id: a"), unreadable("a/.git/big.json", 1e9)];
    expect(ids(await readMods(pickedUpload(picked)))).toEqual(["a"]);
  });
});
