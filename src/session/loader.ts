import { features } from "../features/index.ts";
import { modesInOrder } from "../features/modes/mode.ts";
import { type Loaded, Loader } from "../packs/load.ts";
import type { Content } from "../runtime/content.ts";
import { testingFeature } from "./testing/section.ts";

/** A loader that knows every feature of the game. Given the client's English messages, it checks the ids in translations. */
export function gameLoader(ownWords?: string): Loader {
  return new Loader([...features, testingFeature], ownWords);
}

export type Playable = Loaded & { readonly content: Content };

export function isPlayable(loaded: Loaded): loaded is Playable {
  return loaded.content !== undefined && modesInOrder(loaded.content).length > 0;
}
