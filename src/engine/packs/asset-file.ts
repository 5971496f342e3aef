import { ContentError } from "../script/content-error.ts";
import type { PackAsset } from "../script/pack-asset.ts";
import { text } from "../script/shapes/scalars.ts";
import { refine, type Shape } from "../script/shapes/shape.ts";
import { findAsset } from "./assets/find-asset.ts";
import type { AssetKind } from "./pack-source.ts";

/** A binary file that a definition names. The client's `AssetStore` fetches it. */
export interface AssetFile extends PackAsset {
  /** The id of the pack that holds the file, which is the pack whose YAML names it. */
  readonly pack: string;
}

/** The shape of a `file` key. A file that is missing, damaged or over a limit is an error at the line that names it. */
export function assetFile(kind: AssetKind): Shape<AssetFile> {
  return refine(text, (written, { at }, { linker }) => {
    const found = findAsset(linker.assetsOf(at.pack), written, kind);
    if ("message" in found) throw new ContentError(at, found.message);
    return { ...found, pack: at.pack };
  });
}
