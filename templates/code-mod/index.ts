// The module that mod.yaml names. `feature` runs on the server and in every page, and `view` only in pages.
import type { Feature } from "hulljack/api";
import { cave } from "./cave.ts";
import { spring } from "./spring.ts";

export const feature: Feature = {
  components: [spring],
  generators: [cave],
};

export { view } from "./view.ts";
