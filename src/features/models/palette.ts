// The `palette` of a model, which says how each character or palette index is coloured.

import { MODEL_LIMITS } from "../../engine/packs/vox/voxel-bounds.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import type { VoxFacts } from "../../engine/script/pack-asset.ts";
import { readAll, type Scope } from "../../engine/script/scope.ts";
import { mapOf, optional, record } from "../../engine/script/shapes/record.ts";
import { boolean, COLOR_PATTERN, color, number, parseColor } from "../../engine/script/shapes/scalars.ts";
import type { Shape } from "../../engine/script/shapes/shape.ts";
import type { SourceLocation, YamlNode } from "../../engine/script/yaml-node.ts";
import { EMPTY_CHARACTERS, LAYER_SEPARATOR, plainCharacter } from "./layers.ts";

export interface PaletteEntry {
  readonly color: number;
  readonly glow: boolean;
  readonly seatColor: boolean;
  readonly tinted: boolean;
  /** What the colour is multiplied by, wherever it comes from. */
  readonly shade: number;
  /** Voxels with this entry are left out of the model. */
  readonly hidden: boolean;
}

const PLAIN: PaletteEntry = { color: 0xcccccc, glow: false, seatColor: false, tinted: false, shade: 1, hidden: false };
const WHITE = 0xffffff;

/**
 * The colour of a voxel. `partColor` is undefined for a part with no `color`, and `seatColor` is undefined on an agent
 * that is no player's. `hasTinted` says whether any entry of the model is tinted.
 */
export function voxelColor(entry: PaletteEntry, hasTinted: boolean, partColor?: number, seatColor?: number): number {
  const base = (entry.seatColor ? seatColor : undefined) ?? (entry.tinted ? partColor : undefined) ?? entry.color;
  const filter = hasTinted ? WHITE : (partColor ?? WHITE);
  const channel = (shift: number) =>
    Math.min(255, Math.round((((base >> shift) & 255) * ((filter >> shift) & 255) * entry.shade) / 255)) << shift;
  return channel(16) | channel(8) | channel(0);
}

const keys = record({
  color: optional(color, "Its colour. With `tinted` or `seat_color`, this is used where there is no other."),
  glow: optional(boolean, "It shines by itself."),
  seat_color: optional(boolean, "On a player's agent, it takes that player's colour."),
  tinted: optional(boolean, "It takes the `color` of the part that shows the model."),
  shade: optional(number({ min: 0, max: 2 }), "Multiplies its colour: under 1 is darker, and over 1 is lighter."),
  hidden: optional(boolean, "Its voxels are left out. The rest keep their places and their size."),
});

type WrittenEntry = ReturnType<typeof keys.from> & { readonly at: SourceLocation };
export type WrittenPalette = ReadonlyMap<string, WrittenEntry>;

const FLAGS = ["glow", "seat_color", "tinted", "hidden"];

/** A colour stands for `{ color: ... }`, and a flag's name for that flag being true. */
function asRecord(node: YamlNode): YamlNode {
  if (node.kind !== "scalar") return node;
  const word = String(node.value);
  const entry: [string, YamlNode] = FLAGS.includes(word) ? [word, { ...node, value: true }] : ["color", node];
  return { kind: "map", at: node.at, keyAt: node.keyAt, entries: new Map([entry]) };
}

const entry: Shape<WrittenEntry> = {
  ...keys,
  schema: {
    if: { type: "object" },
    then: keys.schema,
    else: {
      type: "string",
      pattern: `${COLOR_PATTERN}|^(${FLAGS.join("|")})$`,
      title: 'a colour (such as "#f80"), `tinted`, `seat_color`, `glow`, `hidden` or a map',
    },
  },
  from: (node, scope) => ({ ...keys.from(asRecord(node), scope), at: node.keyAt }),
};

export const writtenPalette: Shape<WrittenPalette> = mapOf(entry, { key: plainCharacter, inWrittenOrder: true });

function withChanges(base: PaletteEntry, written: WrittenEntry): PaletteEntry {
  return {
    color: written.color ?? base.color,
    glow: written.glow ?? base.glow,
    seatColor: written.seat_color ?? base.seatColor,
    tinted: written.tinted ?? base.tinted,
    shade: written.shade ?? base.shade,
    hidden: written.hidden ?? base.hidden,
  };
}

/** Makes a palette of 256 entries. Index 0, and any other for which `entryAt` gives nothing, is empty. */
function paletteOf(entryAt: (index: number) => PaletteEntry | undefined): PaletteEntry[] {
  const empty = { ...PLAIN, hidden: true };
  return Array.from({ length: MODEL_LIMITS.colors + 1 }, (_, index) => entryAt(index) ?? empty);
}

function typedEntry(key: string, written: WrittenEntry): PaletteEntry {
  const refuse = (message: string) => new ContentError(written.at, message);
  if ([...key].length !== 1)
    throw refuse(`In a model that has layers, a key of \`palette\` is one character, but this is \`${key}\`.`);
  if (EMPTY_CHARACTERS.includes(key)) throw refuse("A dot or a space is always empty. Choose another character.");
  if (key === LAYER_SEPARATOR) throw refuse("`|` separates layers that are side by side. Choose another character.");
  if (written.color === undefined && !written.tinted && !written.seat_color && !written.hidden)
    throw refuse(`\`${key}\` has no colour. Give it \`color\`, \`tinted\` or \`seat_color\`.`);
  return withChanges(PLAIN, written);
}

/** The palette of a model that has layers. The first of `characters` has the index 1. */
export function typedPalette(written: WrittenPalette, characters: readonly string[], scope: Scope): PaletteEntry[] {
  const entries = new Map(readAll(scope, written, ([key, given]) => [key, typedEntry(key, given)] as const));
  return paletteOf((index) => entries.get(characters[index - 1] ?? ""));
}

type FileColor = VoxFacts["colors"][number];

/** Some of a file's colours. Where two selectors pick the same colour, the keys of the more `specific` win. */
interface Selector {
  readonly specific: number;
  /** How far a colour is from being picked. It is 0 if the colour is picked. */
  distanceTo(used: FileColor): number;
}

function selectorOf(key: string, at: SourceLocation): Selector {
  if (new RegExp(COLOR_PATTERN).test(key)) {
    const wanted = parseColor(key);
    const gap = (other: number, shift: number) => Math.abs(((other >> shift) & 255) - ((wanted >> shift) & 255));
    return { specific: 0, distanceTo: (used) => gap(used.color, 16) + gap(used.color, 8) + gap(used.color, 0) };
  }
  const [first = 0, last = first] = /^\d+( ?- ?\d+)?$/.test(key) ? key.split("-").map(Number) : [];
  if (first < 1 || last < first || last > MODEL_LIMITS.colors)
    throw new ContentError(
      at,
      `In a model that has a \`file\`, a key of \`palette\` is an index from 1 to ${MODEL_LIMITS.colors}, a range such as \`9-16\`, or a colour in quotes, but this is \`${key}\`.`,
    );
  return { specific: 1 / (1 + last - first), distanceTo: ({ index }) => Math.max(0, first - index, index - last) };
}

/** The palette of a .vox file, by stored index, with the changes that a definition makes to it. */
export function filePalette(written: WrittenPalette, { colors }: VoxFacts, scope: Scope): PaletteEntry[] {
  const changes = readAll(scope, written, ([key, given]) => {
    const selector = selectorOf(key, given.at);
    const nearest = colors.reduce((a, b) => (selector.distanceTo(b) < selector.distanceTo(a) ? b : a));
    if (selector.distanceTo(nearest) > 0) {
      const hex = nearest.color.toString(16).padStart(6, "0");
      const message = `No voxel of this model has \`${key}\`. The nearest is index \`${nearest.index}\`, which is \`"#${hex}"\`.`;
      scope.linker.warn(given.at, message);
    }
    return { selector, given };
  }).sort((a, b) => a.selector.specific - b.selector.specific);
  const entries = colors.map((used) => {
    const own = changes.filter(({ selector }) => selector.distanceTo(used) === 0).map(({ given }) => given);
    return [used.stored, own.reduce(withChanges, { ...PLAIN, color: used.color, glow: used.glow })] as const;
  });
  const byIndex = new Map(entries);
  return paletteOf((index) => byIndex.get(index));
}
