// What a mod says of itself. The loader gives nothing for a manifest with a mistake, and this gives all that is legible.
import lt from "semver/functions/lt.js";
import { manifestFields } from "../../packs/manifest.ts";
import { MANIFEST, type PackSource } from "../../packs/source.ts";
import { versionFrom } from "../../packs/versions.ts";
import { entriesOf, type Node } from "../../script/node.ts";

export interface Label {
  /** Each is empty where the manifest does not say. */
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly about: string;
  /** Ranges of versions, by id. */
  readonly depends: ReadonlyMap<string, string>;
  readonly after: readonly string[];
}

const known = new WeakMap<PackSource, Label>();

export function isManifest({ path }: { readonly path: string }): boolean {
  return path.toLowerCase() === MANIFEST;
}

/** As it is spelt, so that 1.10 is not 1.1. */
function written(node: Node | undefined): string {
  return node?.kind === "scalar" && node.value !== null ? (node.bare ?? String(node.value)) : "";
}

function read(source: PackSource): Label {
  const fields = manifestFields(source);
  const id = written(fields.get("id"));
  const after = fields.get("after");
  return {
    id: /^\w+$/.test(id) ? id : "",
    name: written(fields.get("name")).trim(),
    version: written(fields.get("version")),
    about: written(fields.get("about")),
    depends: new Map([...entriesOf(fields.get("depends"))].map(([other, range]) => [other, written(range)])),
    after: after?.kind === "list" ? after.items.map(written) : [],
  };
}

export function labelOf(source: PackSource): Label {
  const label = known.get(source) ?? read(source);
  known.set(source, label);
  return label;
}

export function fullVersion({ version }: Label): string {
  return versionFrom(version) ?? "0.0.0";
}

/** Why a mod of the same id may be no update of the one that is kept. */
export function doubtAbout(offered: Label, kept: Label): "other" | "older" | undefined {
  // A copy whose manifest is illegible is no evidence of either.
  if (!kept.id) return undefined;
  if ((offered.name || offered.id) !== (kept.name || kept.id)) return "other";
  return lt(fullVersion(offered), fullVersion(kept)) ? "older" : undefined;
}
