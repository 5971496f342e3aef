import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync, zlibSync } from "fflate";
import { expect, test } from "vitest";
import { readMods, zipUpload } from "../../../src/client/screens/mods/mod-upload.ts";
import { AssetBudget } from "../../../src/engine/packs/assets/asset-budget.ts";
import { inspectAsset } from "../../../src/engine/packs/assets/inspect-asset.ts";
import { manifestPictures, withoutScreenshots } from "../../../src/engine/packs/assets/manifest-pictures.ts";
import { PACK_LIMITS, packFiles, packSourceFrom, readFiles } from "../../../src/engine/packs/files.ts";
import { images } from "../../../src/features/images/index.ts";
import { openPack, readAsset, readPack } from "../../../src/server/packs.ts";
import { filesOf as staticFilesOf } from "../../../src/server/static-packs.ts";
import { changesBetween, withChanges } from "../../../src/session/dev/pack-changes.ts";
import { PICTURES, png, pngChunk, rawPng, turnedByExif } from "../../pictures.ts";
import { contentOf, problemsOf } from "../../support.ts";

const filesOf = (files) =>
  Object.entries({ "mod.yaml": "id: m", ...files }).map(([path, bytes]) => ({ path, bytes: Buffer.from(bytes) }));
const saved = (files) => packSourceFrom("m", filesOf(files));
const pathsOf = (files) => files.map(({ path }) => path);
const inspect = (bytes, path = "a.png") => inspectAsset(path, Buffer.from(bytes), new AssetBudget());
/** The image of each path is on a line of its own, from line 2. */
const naming = (paths) => `images:\n${paths.map((path, index) => `  i${index}: { file: '${path}' }`).join("\n")}`;
const flipped = (bytes, at) => bytes.map((byte, index) => (index === at ? ~byte : byte));
const zeros = (count) => new Uint8Array(count);

test("pictures are accepted as people save them, whatever their names say", () => {
  const size = { width: 3, height: 2 };
  const palette = [pngChunk("PLTE", [1, 2, 3])];
  const whole = {
    ...PICTURES,
    deep: rawPng({ ...size, depth: 16, rows: zeros(50) }),
    palette: rawPng({ ...size, depth: 1, type: 3, rows: zeros(4), chunks: palette }),
    interlaced: rawPng({ ...size, type: 0, interlace: 1, rows: zeros(10) }),
    damagedNote: rawPng({ ...size, rows: zeros(26), chunks: [flipped(pngChunk("tEXt", [65, 0, 66]), 9)] }),
    withTrailer: Buffer.concat([PICTURES.jpeg, Buffer.from("a phone's own data")]),
  };
  for (const [kind, bytes] of Object.entries(whole)) expect(inspect(bytes), kind).toMatchObject(size);
  expect(inspect(turnedByExif(PICTURES.jpeg))).toMatchObject({ width: 2, height: 3 });
});

test("a picture that is cut short anywhere is refused", () => {
  // A GIF's last byte follows its only frame.
  for (const [kind, bytes] of Object.entries(PICTURES))
    for (let length = 0; length < bytes.length - Number(kind === "gif"); length++)
      expect(inspect(bytes.subarray(0, length)), `${kind} ${length}`).toHaveProperty("flaw");
});

test("no damaged byte of a PNG goes unnoticed, and none in any format throws", () => {
  for (const [kind, bytes] of Object.entries(PICTURES)) {
    const passed = [...bytes.keys()].filter((at) => !("flaw" in inspect(flipped(bytes, at))));
    if (kind === "png") expect(passed).toEqual([]);
  }
});

test("each file that is missing, damaged or too large is reported at its line, all in one run", () => {
  const good = png(4, 4);
  const padded = Buffer.concat([zlibSync(zeros(9)), zeros(1_000_000)]);
  const wideFrame = PICTURES.gif.slice().fill(0xff, 38, 40);
  const { jpeg } = PICTURES;
  const withMarker = (old, now) => jpeg.map((byte, at) => (byte === old && jpeg[at - 1] === 0xff ? now : byte));
  const cases = [
    ["wide.png", rawPng({ width: 60_000, height: 2, rows: [0] }), "60000 by 2 pixels, and the limit is 4096 by 4096"],
    ["frame.gif", wideFrame, "65535 by 2 pixels"],
    ["cut.png", good.subarray(0, -20), "is damaged: it is cut short"],
    ["sum.png", flipped(good, 45), "does not match its checksum"],
    ["rows.png", rawPng({ width: 4, height: 4, rows: zeros(67) }), "its pixels are incomplete"],
    ["padded.png", rawPng({ width: 4, height: 4, packed: padded }), "its pixels are incomplete"],
    ["noise.jpg", Buffer.concat([jpeg.subarray(0, -2), Buffer.from([0xff, 0x42]), jpeg.subarray(-2)]), "overwritten"],
    ["tables.jpg", withMarker(0xdb, 0xfe), "a part of it is missing"],
    ["coding.jpg", withMarker(0xc0, 0xc9), "browsers cannot show"],
    ["empty.png", "", "is empty"],
    ["lfs.png", "version https://git-lfs.github.com/spec/v1\noid sha256:0", "Git LFS pointer"],
    ["drawing.png", '<?xml version="1.0"?><svg/>', "is an SVG drawing"],
    ["layers.png", "8BPS\0\x01", "is a Photoshop document"],
    ["page.png", "<!DOCTYPE html><script>", "is a web page"],
    ["heavy.png", zeros(PACK_LIMITS.artFileBytes + 1), "is too large: 16.1 MB, and the limit is 16 MB"],
    ["a.bmp", "BM", "A picture is a .png"],
    ["a.vox", "VOX ", "A picture is a .png"],
    [".art/a.png", good, "hidden"],
    ["art/bagde.png", undefined, "Did you mean `art/badge.png`?"],
    ["badge.jpg", undefined, "Did you mean `art/badge.png`?"],
    ["art/badge", undefined, "Did you mean `art/badge.png`?"],
    ["TWIN.png", undefined, "could mean `Twin.png` or `twin.png`"],
    ["../art/badge.png", undefined, "outside this pack"],
    ["C:\\art\\badge.png", undefined, "outside this pack"],
    ["https://example.com/a.png", undefined, "outside this pack"],
  ];
  const source = saved({
    ...Object.fromEntries(cases.filter(([, bytes]) => bytes !== undefined)),
    ...{ "art/badge.png": good, "twin.png": good, "Twin.png": good },
    "a.yaml": naming(cases.map(([path]) => path)),
  });
  const expected = cases.map(([, , words], index) => [`${index + 2}`, expect.stringContaining(words)]);
  expect(problemsOf(source).map((problem) => [problem.split(":")[0], problem])).toEqual(expected);
  expect(source.assets).toEqual([]);
});

test("a path where an image's name is wanted is explained", () => {
  const source = saved({ "a.png": png(1, 1), "a.yaml": "hud: { badge: { slot: top_right, image: a.png } }" });
  expect(problemsOf(source)).toEqual([expect.stringContaining("write `images: { NAME: { file: a.png } }`")]);
});

test("a path may be typed in any reasonable way, and a changed file reaches its definition", () => {
  const path = "Art/caf\u00e9 #1 100%.PNG";
  const spellings = [path, "art\\CAF\u00c9 #1 100%.png", "./Art//cafe\u0301 #1 100%.PNG", `/x/../${path}`];
  const withPicture = (bytes) => contentOf(saved({ [path.normalize("NFD")]: bytes, "a.yaml": naming(spellings) }));
  const own = (content) => spellings.map((_, index) => content.get(images, `m:i${index}`));
  const [before, after] = [withPicture(png(2, 1)), withPicture(PICTURES.jpeg)];
  expect(own(before)).toMatchObject(spellings.map(() => ({ file: { pack: "m", path }, width: 2, smooth: false })));
  expect(own(after)[0]).toMatchObject({ width: 3, height: 2 });
  expect(own(after)[0].file.digest).not.toBe(own(before)[0].file.digest);
  expect(after.hash).toBe(before.hash);
});

test("a pack's pixels and voxels are limited in total", () => {
  const large = rawPng({ width: 4096, height: 4096, depth: 1, type: 0, rows: zeros(513 * 4096) });
  const names = ["a.png", "b.png", "c.png"];
  const source = saved({ ...Object.fromEntries(names.map((name) => [name, large])), "a.yaml": naming(names) });
  expect(source.unusableFiles).toEqual([
    { path: "c.png", message: "`c.png` takes this pack to 50.4 million pixels in all, and the limit is 40 million." },
  ]);
  const model = (count, last) => ({
    voxels: { count, frames: 1, filled: { min: [0, 0, 0], max: [last, last, last] } },
  });
  const fitting = (facts, budget = new AssetBudget()) => [...zeros(20)].filter(() => !budget.spend(facts)).length;
  expect([fitting(model(500_000, 99)), fitting(model(8, 255))]).toEqual([8, 5]);
});

test("files that no YAML names are never read, kept or listed", async () => {
  const named = filesOf({ "a.yaml": `${naming(["a.png"])}\n# file: private.png`, "a.png": png(1, 1) });
  const unread = (path) => ({ path, size: 1e9, read: () => Promise.reject(new Error(`${path} was read`)) });
  const files = await readFiles([
    ...named.map(({ path, bytes }) => ({ path, size: bytes.length, read: async () => bytes })),
    ...["private.png", "draft.vox", ...Array.from({ length: 6000 }, (_, index) => `shots/${index}.png`)].map(unread),
  ]);
  expect(pathsOf(packFiles(files))).toEqual(["a.png", "a.yaml", "mod.yaml"]);
  const { files: _, ...listed } = packSourceFrom("m", files);
  expect(listed).toEqual({ root: "m", assets: [expect.objectContaining({ path: "a.png" })], flaws: [] });
});

test("a folder, its zip, an installed copy and a static site have the same files", async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [photo, yaml] = ["art/e\u0301 #%.png", naming(["art/\u00e9 #%.png"])];
  const files = filesOf({ [photo]: PICTURES.jpeg, "a.ogg": "ring", "spare.png": "broken", "a.yaml": yaml });
  for (const { path, bytes } of files) {
    mkdirSync(dirname(join(folder, "m", path)), { recursive: true });
    writeFileSync(join(folder, "m", path), bytes);
  }
  const zip = zipSync(Object.fromEntries(files.map(({ path, bytes }) => [`m-main/${path}`, bytes])));
  writeFileSync(join(folder, "m.zip"), zip);
  const [onDisk, zipped] = [readPack(join(folder, "m")), await openPack(join(folder, "m.zip"))];
  const [installed] = await readMods(zipUpload(new File([zip], "m.zip")));
  const path = photo.normalize("NFC");
  expect(onDisk.assets).toMatchObject([{ path: "a.ogg" }, { path, width: 3 }]);
  expect([zipped.assets, packSourceFrom("m", installed.files).assets]).toEqual([onDisk.assets, onDisk.assets]);
  const site = await staticFilesOf({ packs: [onDisk, zipped] });
  expect([...site.keys()].filter((name) => name.endsWith(".png"))).toEqual([`packs/0/${path}`, `packs/1/${path}`]);
  for (const index of [0, 1]) expect([...site.get(`packs/${index}/${path}`)]).toEqual([...PICTURES.jpeg]);
  await expect(readAsset(onDisk, "spare.png")).rejects.toThrow("no file");
});

test("a manifest's icon and screenshots are checked at their lines, and screenshots are not sent to a room", () => {
  const pictures = { "icon.png": png(1, 1), "a.png": png(2, 2), "b.png": png(3, 3), "wide.png": png(2049, 1) };
  const withManifest = (text, files) => saved({ ...pictures, ...files, "mod.yaml": `id: m\n${text}` });
  const manifest = "icon: ./icon.png\nscreenshots: [a.png, { file: b.png, caption: The bar }]";
  const source = withManifest(manifest, { "a.yaml": naming(["B.png"]) });
  expect(problemsOf(source)).toEqual([]);
  expect(manifestPictures(source)).toMatchObject({
    icon: { path: "icon.png" },
    screenshots: [{ caption: "" }, { asset: { width: 3 }, caption: "The bar" }],
  });
  expect(pathsOf(withoutScreenshots(source).assets)).toEqual(["b.png", "icon.png"]);
  const flaws = (...given) => withManifest(...given).flaws.map(({ line, message }) => `${line}: ${message}`);
  expect(flaws("icon: wide.png\nscreenshots: icno.png")).toEqual([
    "2: The icon `wide.png` has 2049 by 1 pixels, and the limit is 2048 by 2048.",
    expect.stringMatching(/^3: .*Did you mean `icon.png`/),
  ]);
  const heavy = Buffer.concat([png(1, 1), zeros(PACK_LIMITS.iconBytes)]);
  expect(flaws("icon: icon.png", { "icon.png": heavy })).toEqual([expect.stringMatching(/^2: .*0.5 MB at most/)]);
  expect(flaws("icon: icon.png", { "icon.png": "?" })).toEqual([expect.stringMatching(/^2: .*is damaged/)]);
});

test("a reload carries a pack's list of files only when it has changed", () => {
  const withPicture = (width, more = "") => [saved({ "a.png": png(width, 1), "a.yaml": naming(["a.png"]) + more })];
  const before = withPicture(1);
  expect(changesBetween(before, withPicture(1, "\n"))[0]).not.toHaveProperty("assets");
  for (const after of [withPicture(1, "\n"), withPicture(2), [saved({})]])
    expect(withChanges(before, JSON.parse(JSON.stringify(changesBetween(before, after))))).toEqual(after);
});
