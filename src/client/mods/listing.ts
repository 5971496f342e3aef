// Converts the mod manager's state into the plain data that its screen shows.
import satisfies from "semver/functions/satisfies.js";
import { BASE } from "../../packs/manifest.ts";
import type { Details, Need, Row } from "../../ui/mods/model.ts";
import { fullVersion } from "./label.ts";
import type { Lineup } from "./lineup.ts";
import type { ModManager } from "./manager.ts";
import { type Mod, modOf } from "./mod.ts";
import { rivalsIn } from "./review.ts";

export function rowOf(manager: ModManager, lineup: Lineup, mod: Mod): Row {
  const { packs, problems } = manager.shell.parts.library.playable;
  const place = packs.findIndex(({ source }) => source.root === mod.source.root);
  const flagOf = (): Row["flag"] => {
    if (manager.isLeftOut(mod)) return "left-out";
    return problems.some((problem) => rivalsIn(problem, lineup, mod).length > 0) ? "conflict" : undefined;
  };
  const { id, name, origin } = mod;
  return { id, name, origin, on: lineup.isOn(mod), place: place > 0 ? place : undefined, flag: flagOf() };
}

function needOf(manager: ModManager, lineup: Lineup, id: string, range: string): Need {
  const other = id === BASE ? lineup.base.map((volume) => modOf(volume, "fixed"))[0] : lineup.find(id);
  if (!other) return { name: id, range, version: "", state: "missing" };
  const version = fullVersion(other.label);
  const stateOf = (): Need["state"] => {
    if (!satisfies(version, range, { includePrerelease: true })) return "version";
    if (!lineup.isOn(other)) return "off";
    return manager.isLeftOut(other) ? "broken" : "met";
  };
  return { name: other.name, range, version, state: stateOf() };
}

export function detailsOf(manager: ModManager, lineup: Lineup, mod: Mod): Details {
  const at = lineup.own.indexOf(mod);
  const shipped = mod.origin === "added" ? lineup.shipped(mod.id) : undefined;
  const { version, about, depends } = mod.label;
  return {
    ...rowOf(manager, lineup, mod),
    version,
    about,
    standsIn: mod.origin === "fixed" && manager.shelf.holds(mod.id),
    displaces: shipped && { name: shipped.name, origin: shipped.origin },
    canRise: at > 0,
    canSink: at >= 0 && at < lineup.own.length - 1,
    needs: [...depends].map(([id, range]) => needOf(manager, lineup, id, range)),
    waitsFor: lineup.isOn(mod) ? lineup.overruling(mod).map(({ name }) => name) : [],
    review: manager.review(lineup, mod),
  };
}
