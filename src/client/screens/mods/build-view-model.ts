// Converts the mod manager's state into the plain data that its screen shows.
import satisfies from "semver/functions/satisfies.js";
import { packOf } from "../../../engine/core/names.ts";
import { BASE_PACK_ID } from "../../../engine/packs/manifest.ts";
import { options } from "../../../engine/script/sections/options.ts";
import { type Mod, modOf } from "../../storage/mods/mod.ts";
import type { ModList } from "../../storage/mods/mod-list.ts";
import { fullVersion } from "../../storage/mods/mod-metadata.ts";
import type { ModManager } from "./mod-manager.ts";
import { conflictingMods } from "./mod-review.ts";
import type { ModDependency, ModDetailsModel, ModRow } from "./view-model.ts";

export function modRowOf(manager: ModManager, modList: ModList, mod: Mod): ModRow {
  const { packs, problems } = manager.app.loadedPacks.playable;
  const place = packs.findIndex(({ source }) => source.root === mod.source.root);
  const flagOf = (): ModRow["flag"] => {
    if (manager.isLeftOut(mod)) return "left-out";
    return problems.some((problem) => conflictingMods(problem, modList, mod).length > 0) ? "conflict" : undefined;
  };
  const { id, name, origin } = mod;
  const iconUrl = mod.pictures.icon && mod.assetUrl(mod.pictures.icon.path);
  return {
    id,
    name,
    iconUrl,
    origin,
    personal: mod.metadata.personal,
    on: modList.isOn(mod),
    place: place > 0 ? place : undefined,
    flag: flagOf(),
  };
}

function dependencyOf(manager: ModManager, modList: ModList, id: string, range: string): ModDependency {
  const other = id === BASE_PACK_ID ? modList.base.map((entry) => modOf(entry, "fixed"))[0] : modList.find(id);
  if (!other) return { name: id, range, version: "", state: "missing" };
  const version = fullVersion(other.metadata);
  const stateOf = (): ModDependency["state"] => {
    if (!satisfies(version, range, { includePrerelease: true })) return "version";
    if (!modList.isOn(other)) return "off";
    return manager.isLeftOut(other) ? "broken" : "met";
  };
  return { name: other.name, range, version, state: stateOf() };
}

function objectsTo(mod: Mod, other: Mod): boolean {
  const range = mod.metadata.conflicts.get(other.id);
  return range !== undefined && satisfies(fullVersion(other.metadata), range, { includePrerelease: true });
}

export function modDetailsOf(manager: ModManager, modList: ModList, mod: Mod): ModDetailsModel {
  const at = modList.reorderable.indexOf(mod);
  const shipped = mod.origin === "added" ? modList.shipped(mod.id) : undefined;
  const { version, about, author, license, homepage, depends } = mod.metadata;
  return {
    ...modRowOf(manager, modList, mod),
    version,
    about,
    author,
    license,
    homepage,
    screenshots: mod.pictures.screenshots.map(({ asset: { path, width, height }, caption }) => ({
      url: mod.assetUrl(path),
      caption,
      width,
      height,
    })),
    incompatible: modList.mods.flatMap((other) => {
      const objector = objectsTo(mod, other) ? mod : objectsTo(other, mod) && other;
      return objector ? { name: other.name, declaredBy: objector.name } : [];
    }),
    overridesStored: mod.origin === "fixed" && manager.installedMods.has(mod.id),
    displaces: shipped && { name: shipped.name, origin: shipped.origin },
    hasOptions: [...manager.app.loadedPacks.playable.content.all(options).keys()].some((id) => packOf(id) === mod.id),
    canMoveUp: at > 0,
    canMoveDown: at >= 0 && at < modList.reorderable.length - 1,
    needs: [...depends].map(([id, range]) => dependencyOf(manager, modList, id, range)),
    waitsFor: modList.isOn(mod) ? modList.loadedOutOfOrder(mod).map(({ name }) => name) : [],
    review: manager.review(modList, mod),
  };
}
