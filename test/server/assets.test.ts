import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { openPack, readAsset, readPack } from "../../src/server/packs.ts";

function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a zip is read again for its audio only when its time has changed", async () => {
  const zip = join(scratch(), "m.zip");
  const write = (sound: string, time: number) => {
    writeFileSync(zip, zipSync({ "m/mod.yaml": strToU8("id: m"), "m/a.ogg": strToU8(sound) }, { level: 0 }));
    utimesSync(zip, time, time);
  };
  write("one", 1000);
  const source = await openPack(zip);
  const heard = async () => new TextDecoder().decode(await readAsset(source, "a.ogg"));
  expect(await heard()).toBe("one");
  write("two", 1000);
  expect(await heard()).toBe("one");
  write("two", 2000);
  expect(await heard()).toBe("two");
});

test("a folder's audio is found however its accents are spelt, and not through a link made since", async () => {
  const folder = scratch();
  mkdirSync(join(folder, "m/sounds"), { recursive: true });
  writeFileSync(join(folder, "m/mod.yaml"), "id: m");
  writeFileSync(join(folder, "m/sounds/e\u0301.ogg"), "own");
  const source = readPack(join(folder, "m"));
  expect(String(await readAsset(source, "sounds/\u00e9.ogg"))).toBe("own");
  renameSync(join(folder, "m/sounds"), join(folder, "out"));
  symlinkSync(join(folder, "out"), join(folder, "m/sounds"));
  await expect(readAsset(source, "sounds/\u00e9.ogg")).rejects.toThrow("no file");
});
