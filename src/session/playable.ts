import type { LoadResult } from "../engine/packs/pack-loader.ts";
import type { Content } from "../engine/runtime/content.ts";
import { modesInOrder } from "../features/modes/mode.ts";

export type PlayableLoad = LoadResult & { readonly content: Content };

/** Whether the packs loaded without errors, and define a mode to play. */
export function isPlayable(loaded: LoadResult): loaded is PlayableLoad {
  return loaded.content !== undefined && modesInOrder(loaded.content).length > 0;
}
