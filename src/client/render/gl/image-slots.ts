import type { TextureAtlas } from "./texture-atlas.ts";

/** The slots of the atlas that one owner's static meshes use. */
export class ImageSlots {
  private readonly slots = new Map<string, number>();

  constructor(private readonly atlas: TextureAtlas) {}

  of(id: string): number {
    const slot = this.slots.get(id) ?? this.atlas.retain(id);
    this.slots.set(id, slot);
    return slot;
  }

  releaseAll(): void {
    for (const id of this.slots.keys()) this.atlas.release(id);
    this.slots.clear();
  }
}
