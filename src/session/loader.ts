import { features } from "../features/index.ts";
import { Loader } from "../packs/load.ts";
import { testingFeature } from "./testing/section.ts";

/** A loader that knows every feature of the game. Given the client's `en.ftl`, it checks the ids in translations. */
export function gameLoader(ownWords?: string): Loader {
  return new Loader([...features, testingFeature], ownWords);
}
