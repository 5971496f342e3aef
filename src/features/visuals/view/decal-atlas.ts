import type Phaser from "phaser";
import { pageAssets } from "../../../client/assets/asset-store.ts";
import type { ImageDefinition } from "../../images/index.ts";
import { ATLAS_SLOTS } from "./decal-shader.ts";

export const DECAL_ATLAS_KEY = "decal atlas";
const SLOT_PIXELS = 256;

/** The texture that holds the images of all decals, so that they take one draw call. It is made when first needed. */
export class DecalAtlas {
  private texture: Phaser.Textures.CanvasTexture | undefined;
  private readonly slots: ImageDefinition[] = [];

  constructor(private readonly textures: Phaser.Textures.TextureManager) {}

  /** Returns undefined until the image's file has arrived, and while the atlas is full of files that are in use. */
  slotOf(image: ImageDefinition): number | undefined {
    const { slots } = this;
    const known = slots.findIndex(({ file, smooth }) => file.digest === image.file.digest && smooth === image.smooth);
    if (known >= 0) return known;
    const pixels = pageAssets.pixels(image.file);
    const unused = slots.findIndex(({ file }) => !pageAssets.has(file.digest));
    const slot = unused >= 0 ? unused : slots.length;
    if (!pixels || slot >= ATLAS_SLOTS ** 2) return undefined;
    slots[slot] = image;
    this.paint(slot, pixels, image.smooth);
    return slot;
  }

  private paint(slot: number, pixels: ImageData, smooth: boolean): void {
    const side = ATLAS_SLOTS * SLOT_PIXELS;
    this.texture ??= this.textures.createCanvas(DECAL_ATLAS_KEY, side, side) as Phaser.Textures.CanvasTexture;
    const source = new OffscreenCanvas(pixels.width, pixels.height);
    source.getContext("2d")?.putImageData(pixels, 0, 0);
    const { context } = this.texture;
    const [x, y] = [(slot % ATLAS_SLOTS) * SLOT_PIXELS, Math.floor(slot / ATLAS_SLOTS) * SLOT_PIXELS];
    context.imageSmoothingEnabled = smooth || Math.max(pixels.width, pixels.height) > SLOT_PIXELS;
    context.clearRect(x, y, SLOT_PIXELS, SLOT_PIXELS);
    context.drawImage(source, x, y, SLOT_PIXELS, SLOT_PIXELS);
    this.texture.refresh();
  }
}
