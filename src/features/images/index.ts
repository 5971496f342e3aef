import { type AssetFile, assetFile } from "../../engine/packs/asset-file.ts";
import type { Feature, Section } from "../../engine/script/feature.ts";
import { optional, record, required } from "../../engine/script/shapes/record.ts";
import { boolean } from "../../engine/script/shapes/scalars.ts";
import { refine } from "../../engine/script/shapes/shape.ts";

export interface ImageDefinition {
  readonly file: AssetFile;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** Whether neighbouring pixels are blended when the image is enlarged. Otherwise each stays a sharp square. */
  readonly smooth: boolean;
}

export const images: Section<ImageDefinition> = {
  name: "images",
  about: "Pictures, for textures, the HUD and menus.",
  displayOnly: true,
  shape: refine(
    record({
      file: required(assetFile("picture"), "A .png, .jpg, .gif or .webp file. Its path starts beside mod.yaml."),
      smooth: optional(
        boolean,
        "Whether its pixels are blended when it is enlarged, which suits a photograph. Otherwise they stay sharp.",
        false,
      ),
    }),
    ({ file, smooth }) => ({ file, width: file.width ?? 0, height: file.height ?? 0, smooth }),
  ),
};

export const imagesFeature: Feature = { sections: [images] };
