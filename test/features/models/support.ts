import { packSourceFrom } from "../../../src/engine/packs/files.ts";
import { models } from "../../../src/features/models/index.ts";
import { modelOf } from "../../../src/features/models/view/voxel-model.ts";
import { load } from "../../support.ts";

/** Loads a mod that has one YAML file and these binary files, by path. */
export function loadModels(yaml, files = {}) {
  const all = { "mod.yaml": Buffer.from("id: mod"), "a.yaml": Buffer.from(yaml), ...files };
  const entries = Object.entries(all).map(([path, bytes]) => ({ path, bytes }));
  const { content, problems } = load(packSourceFrom("mod", entries));
  const definition = (name) => content.all(models).get(`mod:${name}`);
  return {
    content,
    problems: problems.map(({ line, column, message }) => `${line}:${column} ${message}`),
    definition,
    model: (name) => modelOf(definition(name), { bytes: ({ path }) => files[path] }),
  };
}

/** Lists a frame's voxels as `FORWARD,RIGHT,UP COLOUR`, in order. */
export function voxelsOf({ size: [length, breadth], frames, palette }, frame = 0) {
  const place = (at) => [at % length, Math.floor(at / length) % breadth, Math.floor(at / length / breadth)];
  const hex = (index) => palette[index].color.toString(16).padStart(6, "0");
  return [...frames[frame]].flatMap((index, at) => (index ? `${place(at)} ${hex(index)}` : [])).sort();
}
