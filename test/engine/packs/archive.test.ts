import { strToU8, type Zippable, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { packSourceFrom, UnreadablePack } from "../../../src/engine/packs/files.ts";
import { unzip } from "../../../src/engine/packs/unzip.ts";
import { openPack, readAsset } from "../../../src/server/packs.ts";
import { Scratch } from "../../cli/scratch.ts";
import { problemsOf } from "../../support.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const MANIFEST = strToU8("id: m\n");
const zipOf = (files: Zippable) => Buffer.from(zipSync(files));

/** A zip of one file, with a field of its entry in the list of files overwritten. */
function withField(offset: number, value: number, bytes = MANIFEST): Buffer {
  const zip = zipOf({ "mod.yaml": bytes });
  zip.writeUInt32LE(value, zip.lastIndexOf("PK\x01\x02") + offset);
  return zip;
}

function renamed(zip: Buffer, from: string, to: string): Buffer {
  return Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");
}

test("zips from Windows and macOS are read", async () => {
  const windows = zipOf({ "m\\": new Uint8Array(), "m\\mod.yaml": MANIFEST, "m\\sub\\caf_.ogg": MANIFEST });
  const mac = zipOf({
    "./m/mod.yaml": [MANIFEST, { level: 0 }],
    "m/sub/cafe\u0301.ogg": MANIFEST,
    "__MACOSX/m/._mod.yaml": MANIFEST,
  });
  for (const zip of [renamed(windows, "caf_", "caf\x82"), mac])
    expect(packSourceFrom("m", await unzip(zip))).toMatchObject({
      files: [{ path: "mod.yaml", text: "id: m\n" }],
      assets: [{ path: "sub/café.ogg" }],
    });
});

test("a name in a local code page is read from the Unicode Path field", async () => {
  const inCodePage866 = "\xa7\xa2\xe3\xaa.ogg";
  const checksum = zipOf({ name: Buffer.from(inCodePage866, "latin1") }).subarray(14, 18);
  const field = Buffer.concat([Buffer.of(1), checksum, Buffer.from("звук.ogg")]);
  const zip = zipOf({ "mod.yaml": MANIFEST, "____.ogg": [MANIFEST, { extra: { 28789: field } }] });
  expect(packSourceFrom("m", await unzip(renamed(zip, "____.ogg", inCodePage866))).assets).toMatchObject([
    { path: "звук.ogg" },
  ]);
});

test.each([
  ["leads outside", zipOf({ "m/../../a.yaml": MANIFEST })],
  ["leads outside", zipOf({ "..\\a.yaml": MANIFEST })],
  ["leads outside", zipOf({ "/a.yaml": MANIFEST })],
  ["leads outside", zipOf({ "C:\\a.yaml": MANIFEST })],
  ["twice", renamed(zipOf({ "a.yaml": MANIFEST, "b.yaml": MANIFEST }), "b.yaml", "a.yaml")],
  ["encrypted", withField(8, 1)],
  ["unusual way", withField(10, 14)],
  ["checksum", withField(16, 1)],
  ["listed size", withField(24, 10, new Uint8Array(8_000_000))],
  ["listed size", withField(24, 1000)],
  ["too large", zipOf({ "a.yaml": new Uint8Array(8_000_000) })],
  ["symbolic link", withField(38, 0o120777 * 0x10000)],
  ["end is missing", zipOf({ "mod.yaml": MANIFEST }).subarray(0, 60)],
  ["not a zip", MANIFEST],
  ["RAR archive", strToU8("Rar!\x1a\x07".padEnd(100))],
])("a zip is refused: %s", async (words, zip) => {
  await expect(unzip(zip)).rejects.toThrow(words);
});

test("no damaged byte makes it crash", async () => {
  const whole = zipOf({ "mod.yaml": MANIFEST, "a.yaml": strToU8("agents: {}\n".repeat(20)) });
  for (const at of whole.keys()) {
    try {
      await unzip(whole.map((byte, index) => (index === at ? ~byte : byte)));
    } catch (error) {
      expect(error).toBeInstanceOf(UnreadablePack);
    }
  }
});

test("a zip on disk gives its audio, and a damaged one is one problem", async () => {
  const sound = Uint8Array.from({ length: 600_000 }, () => Math.random() * 256);
  scratch.write({ "good.zip": zipOf({ "m/mod.yaml": MANIFEST, "m/a.ogg": sound }), "bad.zip": withField(16, 1) });
  expect(Buffer.compare(await readAsset(await openPack(scratch.path("good.zip")), "a.ogg"), sound)).toBe(0);
  expect(problemsOf(await openPack(scratch.path("bad.zip")))).toEqual([expect.stringContaining("damaged")]);
});
