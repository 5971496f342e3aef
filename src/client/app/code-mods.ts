// Runs the code mods that this page's own server was started with. A page gets code from nowhere else.
import * as api from "../../api.ts";
import { API_MODULE, type CodeFactory, type CodeIdentity, type CodeMod } from "../../session/code-mods.ts";
import type { FeatureView } from "../feature-view.ts";
import * as viewApi from "../view-api.ts";
import { UserFacingError } from "./user-facing-error.ts";

export interface PageCodeMod extends CodeMod {
  readonly view?: FeatureView;
}

export async function fetchCodeMods(): Promise<PageCodeMod[]> {
  const url = new URL("code-mods.js", document.baseURI).href;
  const served: { default: [CodeIdentity, CodeFactory<FeatureView>][] } = await import(/* @vite-ignore */ url).catch(
    (error) => Promise.reject(new UserFacingError("fetch", String(error))),
  );
  return served.default.map(([identity, factory]) => {
    const { feature, view } = factory((module) => (module === API_MODULE ? api : viewApi));
    return { ...identity, feature, view };
  });
}
