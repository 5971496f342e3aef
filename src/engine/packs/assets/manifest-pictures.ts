// Finds the pictures that a manifest names for the mod manager: its `icon` and its `screenshots`.

import { lowerCase } from "../../core/letter-case.ts";
import type { PackAsset } from "../../script/pack-asset.ts";
import { entriesOf, isEmpty, itemsOf, textIn, type YamlNode } from "../../script/yaml-node.ts";
import { formatMegabytes, PACK_LIMITS } from "../limits.ts";
import { manifestIn, type PackReadError, type PackSource } from "../pack-source.ts";
import { parseYaml } from "../parse-yaml.ts";
import { ProblemCollector } from "../problems.ts";
import { findAsset } from "./find-asset.ts";
import { pathsNamedIn } from "./named-files.ts";

export interface Screenshot {
  readonly asset: PackAsset;
  /** Empty if the manifest gives none. */
  readonly caption: string;
}

export interface ManifestPictures {
  readonly icon?: PackAsset | undefined;
  readonly screenshots: readonly Screenshot[];
  /** The errors of the pictures that cannot be shown, each at its line in the manifest. */
  readonly flaws: readonly PackReadError[];
}

function whyNotAnIcon({ path, size, width = 0, height = 0 }: PackAsset): string | undefined {
  const { iconBytes, iconPixels } = PACK_LIMITS;
  if (size > iconBytes)
    return `\`${path}\` is ${formatMegabytes(size)}, and an icon may be ${formatMegabytes(iconBytes)} at most.`;
  if (Math.max(width, height) <= iconPixels) return undefined;
  return `The icon \`${path}\` has ${width} by ${height} pixels, and the limit is ${iconPixels} by ${iconPixels}.`;
}

export function manifestPictures(source: PackSource): ManifestPictures {
  const manifest = manifestIn(source);
  const flaws: PackReadError[] = [];
  if (!manifest || !/icon|screenshots/.test(manifest.text)) return { screenshots: [], flaws };
  const { documents } = parseYaml(manifest.text, { pack: "", file: manifest.path }, new ProblemCollector());
  const fields = entriesOf(documents.find((document) => !isEmpty(document)));
  // A value of the wrong type is left for the manifest's schema to report.
  const pictureAt = (node: YamlNode | undefined, check?: typeof whyNotAnIcon) => {
    if (node?.kind !== "scalar" || isEmpty(node)) return undefined;
    const found = findAsset(source, String(node.value), "picture");
    const message = "message" in found ? found.message : check?.(found);
    if (message) flaws.push({ path: manifest.path, line: node.at.line, column: node.at.column, message });
    return "message" in found || message ? undefined : found;
  };
  const icon = pictureAt(fields.get("icon"), whyNotAnIcon);
  const screenshots = itemsOf(fields.get("screenshots"))
    .slice(0, PACK_LIMITS.screenshots)
    .flatMap((item) => {
      const asset = pictureAt(entriesOf(item).get("file") ?? item);
      return asset ? [{ asset, caption: textIn(entriesOf(item).get("caption")) ?? "" }] : [];
    });
  return { icon, screenshots, flaws };
}

/** A pack as it is sent to a room, where nobody looks at screenshots. One that the content may also use is kept. */
export function withoutScreenshots(source: PackSource): PackSource {
  const { icon, screenshots } = manifestPictures(source);
  if (screenshots.length === 0 || !source.assets) return source;
  const manifest = manifestIn(source);
  const used = new Set([...pathsNamedIn(source.files.filter((file) => file !== manifest))].map(lowerCase));
  const spare = screenshots
    .map(({ asset }) => asset)
    .filter((asset) => asset !== icon && !used.has(lowerCase(asset.path)));
  return { ...source, assets: source.assets.filter((asset) => !spare.includes(asset)) };
}
