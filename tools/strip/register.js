// Lets Node run TypeScript as the build leaves it. `tsx` also names each closure as it is made, which slows the
// simulation by a quarter, so it would not do for timing.
import { register } from "node:module";

register("./hooks.js", import.meta.url);
