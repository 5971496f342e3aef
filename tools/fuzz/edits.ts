// Damage to valid data. An edit is only numbers, so it fits any data, and a failure prints in a line.
import fc from "fast-check";
import type { Json } from "../../src/engine/core/hash.ts";
import { anyOf } from "./mods/expressions.ts";

/** What `JSON.stringify` cannot write stands in as a word until `textOf`. */
const UNWRITABLE = new Map([
  ["<infinite>", "1e999"],
  ["<deep>", `${"[".repeat(2500)}${"]".repeat(2500)}`],
]);

const ODD_NUMBERS = [0, 1, -1, 2, 7, 0.5, 1e-9, -0.25, 255, 1e4, 99_999, 1e7, 2 ** 31, 2 ** 53, -1e9, 1e308, -1e308];
const ODD_WORDS = ["", " ", "x", "__proto__", "constructor", "base:crew", "a:b:c", "\u0000\ud800", "z".repeat(20_000)];
const ODD_VALUES: readonly Json[] = [
  ...[null, true, false, 0, -1, 1e308, "", "x", ...UNWRITABLE.keys()],
  ...[[], {}, [null], [[]], [{}], [1, 2], { x: 1 }, { x: "a", y: null }, { id: 1, values: 1 }, { toString: 1 }],
  ...[{ $agent: 1 }, { $agent: 99_999 }, { $table: 1 }, { $table: [1] }, { $table: [[1, 1]] }],
];

/** One of a list, by any whole number. */
export function pickFrom<T>(items: readonly T[], pick: number): T {
  return items[pick % items.length] as T;
}

export const pick = fc.noBias(fc.nat(999_999));

export type Path = readonly string[];
type Parent = Record<string, Json>;

/** Every place in some data, grouped by its last two names, so that a rare kind of place is hit as often as a common one. */
export function placesIn(data: Json): Path[][] {
  const groups = new Map<string, Path[]>();
  const visit = (value: Json, path: Path, kind: Path) => {
    if (typeof value !== "object" || value === null) return;
    for (const [key, inner] of Object.entries(value)) {
      const isItem = Array.isArray(value);
      const [place, names] = [[...path, key], isItem ? [kind[0] ?? "", `${kind[1]}[]`] : [kind[1] ?? "", key]];
      const group = groups.get(names.join()) ?? [];
      groups.set(names.join(), group);
      group.push(place);
      visit(inner, place, names);
    }
  };
  visit(data, [], []);
  return [...groups.values()];
}

export function valueAt(data: Json, path: Path): Json {
  return path.reduce((inner, key) => (inner as Parent)[key] as Json, data);
}

function alike(value: Json, choice: number): Json {
  if (typeof value === "number") return pickFrom([...ODD_NUMBERS, value + 1, value - 1, -value], choice);
  if (typeof value === "string") return pickFrom([...ODD_WORDS, value.slice(1), value + value], choice);
  if (Array.isArray(value)) return pickFrom([[], value.slice(1), [...value].reverse(), [...value, ...value]], choice);
  return typeof value === "boolean" ? !value : {};
}

const WAYS = ["alike", "alike", "alike", "borrow", "borrow", "stray", "odd", "odd", "delete", "rename"] as const;

export const edit = fc.record({ way: fc.noBias(anyOf(WAYS)), kind: pick, place: pick, choice: pick });
export type Edit = typeof edit extends fc.Arbitrary<infer T> ? T : never;

export const edits = fc.oneof(fc.tuple(edit), fc.array(edit, { minLength: 1, maxLength: 3 }));

function change(data: Json, { way, kind, place, choice }: Edit, isWanted: (path: Path) => boolean): void {
  const groups = placesIn(data).filter((group) => group.some(isWanted));
  if (groups.length === 0) return;
  const group = pickFrom(groups, kind);
  const path = pickFrom(group, place);
  const [parent, key] = [valueAt(data, path.slice(0, -1)) as Parent, path.at(-1) as string];
  const value = parent[key] as Json;
  // Assigning to `__proto__` would make no key.
  const put = (name: string, next: Json) =>
    Object.defineProperty(parent, name, {
      value: structuredClone(next),
      enumerable: true,
      configurable: true,
      writable: true,
    });
  if (way === "alike") put(key, alike(value, choice));
  else if (way === "borrow") put(key, valueAt(data, pickFrom(group, choice)));
  else if (way === "stray") put(key, valueAt(data, pickFrom(pickFrom(groups, choice), place)));
  else if (way === "odd") put(key, pickFrom(ODD_VALUES, choice));
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else {
    delete parent[key];
    if (way === "rename") put(pickFrom(ODD_WORDS, choice), value);
  }
}

export function edited(data: unknown, all: readonly Edit[], isWanted = (_: Path) => true): Json {
  const copy: Json = JSON.parse(JSON.stringify(data));
  for (const one of all) change(copy, one, isWanted);
  return copy;
}

export function textOf(data: unknown): string {
  return [...UNWRITABLE].reduce((text, [word, meant]) => text.replaceAll(`"${word}"`, meant), JSON.stringify(data));
}

export const tear = fc.record({ at: pick, lost: anyOf([0, 1, 1, 3, 40, Infinity]), choice: pick });
export type Tear = typeof tear extends fc.Arbitrary<infer T> ? T : never;

/** Takes some items out, and puts in one of the `scraps` or a piece from elsewhere. */
export function torn<T>(items: readonly T[], { at, lost, choice }: Tear, scraps: readonly T[]): T[] {
  const [start, from] = [at % (items.length + 1), choice % (items.length + 1)];
  const put = pickFrom([[], [pickFrom(scraps, at)], [pickFrom(scraps, at)], items.slice(from, from + 12)], choice);
  return [...items.slice(0, start), ...put, ...items.slice(start + lost)];
}

export function tornBytes(bytes: Uint8Array, how: Tear): Uint8Array {
  return Uint8Array.from(torn([...bytes], how, [0, 1, 2, 3, 4, 34, 123, 127, 128, 255]));
}
