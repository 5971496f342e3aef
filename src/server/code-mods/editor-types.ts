import { join } from "node:path";
import { API_MODULE, VIEW_API_MODULE } from "../../session/code-mods.ts";
import { PACKAGE_ROOT } from "../packs.ts";

const TYPES_FOLDER = join(PACKAGE_ROOT, "dist", "types");

/** A tsconfig that a code mod's own extends, so that an editor finds the API's types wherever Hulljack is installed. */
export const API_PATHS = {
  compilerOptions: {
    paths: {
      [API_MODULE]: [join(TYPES_FOLDER, "api.d.ts")],
      [VIEW_API_MODULE]: [join(TYPES_FOLDER, "client", "view-api.d.ts")],
    },
  },
};
