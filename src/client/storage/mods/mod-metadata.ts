// Reads a mod's manifest leniently. The loader rejects a manifest with any error, while this returns every field that
// it can read.
import lt from "semver/functions/lt.js";
import { documentConditionsIn } from "../../../engine/packs/document-conditions.ts";
import { isPersonalSource, manifestFields } from "../../../engine/packs/manifest.ts";
import { MANIFEST, type PackSource } from "../../../engine/packs/pack-source.ts";
import { versionFrom } from "../../../engine/packs/versions.ts";
import { entriesOf, itemsOf, type YamlNode } from "../../../engine/script/yaml-node.ts";

export interface ModMetadata {
  /** Each field is empty if the manifest does not give it. */
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly about: string;
  readonly author: string;
  readonly license: string;
  readonly homepage: string;
  readonly personal: boolean;
  /** The versions of other packs that it cannot be on together with, by id. */
  readonly conflicts: ReadonlyMap<string, string>;
  /** Ranges of versions, by id. */
  readonly depends: ReadonlyMap<string, string>;
  /** The packs under `after` in the manifest, and under `if_present` in any document. */
  readonly after: readonly string[];
  readonly before: readonly string[];
}

const metadataCache = new WeakMap<PackSource, ModMetadata>();

export function isManifest({ path }: { readonly path: string }): boolean {
  return path.toLowerCase() === MANIFEST;
}

/** The scalar as it is spelt in the file, so that 1.10 does not become 1.1. */
function scalarText(node: YamlNode | undefined): string {
  return node?.kind === "scalar" && node.value !== null ? (node.bare ?? String(node.value)) : "";
}

function rangesIn(node: YamlNode | undefined): Map<string, string> {
  return new Map([...entriesOf(node)].map(([id, range]) => [id, scalarText(range)]));
}

function read(source: PackSource): ModMetadata {
  const fields = manifestFields(source);
  const id = scalarText(fields.get("id"));
  const idsUnder = (key: string) => itemsOf(fields.get(key)).map(scalarText);
  return {
    id: /^\w+$/.test(id) ? id : "",
    name: scalarText(fields.get("name")).trim(),
    version: scalarText(fields.get("version")),
    about: scalarText(fields.get("about")),
    author: scalarText(fields.get("author")),
    license: scalarText(fields.get("license")),
    homepage: scalarText(fields.get("homepage")).trim(),
    personal: isPersonalSource(source),
    depends: rangesIn(fields.get("depends")),
    conflicts: rangesIn(fields.get("conflicts")),
    after: [...idsUnder("after"), ...documentConditionsIn(source).flatMap(({ packs }) => packs)],
    before: idsUnder("before"),
  };
}

export function metadataOf(source: PackSource): ModMetadata {
  const metadata = metadataCache.get(source) ?? read(source);
  metadataCache.set(source, metadata);
  return metadata;
}

export function fullVersion({ version }: ModMetadata): string {
  return versionFrom(version) ?? "0.0.0";
}

/** Why an upload with the same id may not be an update of the stored mod: it has another name, or an older version. */
export function updateWarning(offered: ModMetadata, kept: ModMetadata): "other" | "older" | undefined {
  // A stored copy whose manifest is unreadable cannot be compared.
  if (!kept.id) return undefined;
  if ((offered.name || offered.id) !== (kept.name || kept.id)) return "other";
  return lt(fullVersion(offered), fullVersion(kept)) ? "older" : undefined;
}
