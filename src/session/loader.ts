import { features } from "../features/index.ts";
import { Loader } from "../packs/load.ts";
import { testingFeature } from "./testing/section.ts";

/** A loader that knows every feature of the game. */
export function gameLoader(): Loader {
  return new Loader([...features, testingFeature]);
}
