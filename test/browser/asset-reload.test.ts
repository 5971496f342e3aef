import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { beside, openStepped, startPlaying } from "../../tools/page/stepped.ts";
import { rgba, shape, vox } from "../features/models/vox-builder.ts";
import { isFullRun } from "../full-run.ts";
import { serve } from "../server/command.ts";
import { launch } from "./driver.ts";

const RELOADS = isFullRun ? 100 : 20;
/** The sizes of the files come round again after so many reloads. Their bytes never do. */
const CYCLE = 10;

/** The picture and the model of each round have a colour of their own, by which they are recognised on the way to the GPU. */
const colorOf = (round) => (round << 16) | 0x4d4d;

/** The image and the model get new names in each cycle, so that the old ones have to be forgotten too. */
const contentOf = (cycle) => `
images:
  paint_${cycle}: { file: paint.png }
models:
  lump_${cycle}: { file: lump.vox }
tiles:
  painted: { texture: paint_${cycle} }
agents:
  watcher:
    components:
      look:
        parts:
          lump: { model: lump_${cycle}, size: [0.5, 0.5, 0.5] }
          plinth: { texture: paint_${cycle}, size: [1, 1, 0.1] }
levels:
  yard:
    name: Yard
    generator: drawn
    tiles: { space: space, floor: painted, wall: wall }
    agents: { room: room, lamp: lamp, exit: airlock }
    layout:
      map: |
        #####
        #s.w#
        #####
      legend: { s: { spot: start }, w: watcher }
modes:
  gallery: { name: Gallery, order: -1, level: yard, player: crew }
`;

function pictureOf(round) {
  const picture = new PNG({ width: 8 + 20 * (round % CYCLE), height: 16 });
  picture.data.fill(Buffer.from([colorOf(round) >> 16, 0x4d, 0x4d, 255]));
  return PNG.sync.write(picture);
}

/** No two of its voxels touch, so the larger ones outgrow the first line of the table of quads. */
function modelOf(round) {
  const voxels = Array.from({ length: 1 + 15 * (round % CYCLE) }, (_, at) => [2 * (at % 16), 2 * (at >> 4), 0, 1]);
  return vox(shape([32, 32, 1], voxels), rgba(colorOf(round)));
}

/** Runs in the page. It notes which of the uploads to the GPU have had the `wanted` colour. */
function watchUploads() {
  window.uploads = { wanted: 0x4d4d };
  for (const name of ["texImage2D", "texSubImage2D"]) {
    const upload = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...args) {
      const data = args[8] ?? [];
      if (data instanceof Float32Array) uploads.model ||= data.includes(uploads.wanted);
      else uploads.picture ||= ((data[0] << 16) | (data[1] << 8) | data[2]) === uploads.wanted;
      upload.apply(this, args);
    };
  }
}

test(`reloading a picture and a model ${RELOADS} times leaves the GPU holding no more than before`, async () => {
  const mod = mkdtempSync(join(tmpdir(), "hulljack-"));
  const save = (round) => {
    if (round % CYCLE === 0) writeFileSync(join(mod, "gallery.yaml"), contentOf(round / CYCLE));
    writeFileSync(join(mod, "lump.vox"), modelOf(round));
    writeFileSync(join(mod, "paint.png"), pictureOf(round));
  };
  writeFileSync(join(mod, "mod.yaml"), "id: gallery");
  save(0);
  const [served, browser] = await Promise.all([serve("dev", mod, "--port", "0"), launch()]);
  onTestFinished(async () => {
    served.stop();
    await browser.close();
    rmSync(mod, { recursive: true });
  });
  const { page, errors } = await openStepped(browser, { width: 320, height: 200 }, { quality: "low" });
  await page.addInitScript({ path: beside("gl-memory.js") });
  await page.addInitScript(watchUploads);
  await startPlaying(page, served.address);

  const held = [];
  for (let round = 0; round <= RELOADS; round++) {
    if (round > 0) save(round);
    held[round] = await page.evaluate(async (wanted) => {
      // Only a frame uploads anything, so nothing of this round can have been missed.
      if (uploads.wanted !== wanted) window.uploads = { wanted };
      for (const end = Date.now() + 60_000; !(uploads.picture && uploads.model); await steppedScreen.frame(34))
        if (Date.now() > end) throw new Error(`A file never reached the GPU: ${JSON.stringify(uploads)}`);
      return { ...glMeter.live(), ...glMemory() };
    }, colorOf(round));
  }
  expect(held[2 * CYCLE - 1].textureBytes).toBeGreaterThan(held[2 * CYCLE].textureBytes);
  expect(held[RELOADS]).toEqual(held[CYCLE]);
  expect(errors).toEqual([]);
});
