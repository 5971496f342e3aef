// The `frame` scene with a hundred animated voxel models added, which are all on the screen throughout.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beside } from "../page/stepped.ts";
import { benchFrame } from "./frame.ts";

const AGENTS = 100;
/** The number of different models, on which the number of draw calls must not depend. */
const KINDS = 50;
const VOXELS = 500;
const SIDE = 12;
const PALETTE = { a: "#c8553d", b: "#f2d0a4", c: "#588b8b", d: { color: "#7df9ff", glow: true } };

/** The layers of a lumpy ball of exactly `VOXELS` voxels, in bands of colour. Each `kind` has other lumps. */
function layersOf(kind: number): string[] {
  const range = [...Array(SIDE).keys()];
  const reachOf = (x: number, y: number, z: number) =>
    Math.hypot(x - 5.5, y - 5.5, z - 5.5) + Math.sin(x + kind) * Math.sin(y + 2 * kind) + 0.5 * Math.sin(z + 3 * kind);
  const cells = range.flatMap((z) => range.flatMap((y) => range.map((x) => [x, y, z] as const)));
  const nearest = cells.sort((a, b) => reachOf(...a) - reachOf(...b)).slice(0, VOXELS);
  const filled = new Set(nearest.map(String));
  const characterAt = (x: number, y: number, z: number) => {
    if (!filled.has(String([x, y, z]))) return ".";
    return z === 7 && y < 3 ? "d" : "abc"[(z + (x >> 2) + kind) % 3];
  };
  return range.map((z) => range.map((y) => range.map((x) => characterAt(x, y, z)).join("")).join("\n"));
}

function modContent() {
  const kinds = [...Array(KINDS).keys()];
  const byKind = (define: (kind: number) => object) =>
    Object.fromEntries(kinds.map((kind) => [`blob_${kind}`, define(kind)]));
  // A fixed look is drawn and animated in the fog too, so no model drops out when a pillar hides it from the crew.
  const look = (kind: number) => ({
    fixed: true,
    parts: { body: { model: `blob_${kind}`, size: [0.5, 0.5, 0.5] } },
    clips: { hop: {} },
  });
  const spawns = Array.from({ length: AGENTS }, (_, index) => ({
    spawn: {
      agent: `blob_${index % KINDS}`,
      at: `ahead(this.places[${index} % size(this.places)], ${(137 * index) % 360}, 0.3)`,
    },
  }));
  return {
    models: byKind((kind) => ({ layers: layersOf(kind), palette: PALETTE })),
    clips: {
      hop: { length: "800ms", parts: { body: { up: [0, 0.3, 0], turn: [-20, 20, -20], scale: [1, 0.85, 1] } } },
    },
    agents: byKind((kind) => ({ components: { look: look(kind) } })),
    patches: {
      components: {
        "brawl:brawl": {
          state: { places: { type: { list: "point" } } },
          on: {
            add_models: {
              every: "500ms",
              when: "this.middle != none and size(this.places) == 0",
              do: [{ set: { "this.places": "filter(spots(this.middle, 4), sees(this.middle, it))" } }, ...spawns],
            },
          },
        },
      },
    },
  };
}

export async function benchFrameModels() {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-models-"));
  try {
    writeFileSync(join(folder, "mod.yaml"), "id: brawl_with_models\ndepends: { brawl: ^1.0.0 }\n");
    writeFileSync(join(folder, "models.yaml"), JSON.stringify(modContent(), null, 1));
    return await benchFrame(beside("brawl"), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
