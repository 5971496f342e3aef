import { expect, test } from "vitest";
import { SNAPSHOT_VERSION } from "../../../src/engine/runtime/snapshot.ts";
import { upgradeSnapshot } from "../../../src/session/saves/upgrade.ts";

test("from version 1, every point gets a tier, whatever its field is called, and a component's own x and y do not", () => {
  const at = (more = {}) => ({ x: 1, y: 2, ...more });
  const snapshotWith = (version, point) => ({
    version,
    components: [{ state: at() }, { state: { state: point(), path: [point()] }, settings: { fields: point() } }],
  });
  const snapshot = snapshotWith(1, at);
  upgradeSnapshot(snapshot);
  expect(snapshot).toEqual(snapshotWith(SNAPSHOT_VERSION, () => at({ tier: 0 })));
});

const DEFINED = { by: "definition", settings: {} };
const held = (by, settings) => ({ holds: [DEFINED, { by, settings }], state: {} });
const refitted = (more = {}) => ({
  "base:body": held("attach", { sneak: 2.2, walk: 4.5, sprint: 7, ...more }),
  "base:health": held("attach", { max: 500 }),
  "base:inventory": held("attach", { cells: 12 }),
  "base:breathing": held("attach", { holds: 12 }),
});
const storedIn = ({ components }) =>
  Object.assign({}, ...Object.values(components).flatMap(({ holds }) => holds.map(({ settings }) => settings)));

test("from version 2, the stats that physique and back pain stored go, asleep or not, and what mods attached stays", () => {
  const flag = { holds: [], state: {} };
  const agents = [
    { id: 1, components: { ...refitted({ radius: 0.5 }), "base:physique": flag } },
    { id: 2, components: { "base:health": held("attach", { max: 77 }), "base:physique": flag } },
    { id: 3, components: refitted() },
    { id: 4, components: { "station:worker": held("$timed", { strength: 1 }), "station:back_pain": flag } },
  ];
  const sleeper = { id: 5, components: { ...refitted(), "base:physique": flag } };
  const asleep = { agents: [{ agent: sleeper }], components: [{ agent: 3, id: "base:physique", component: flag }] };
  upgradeSnapshot({ version: 2, worlds: [{ agents }], asleep });
  expect([...agents, sleeper].map(storedIn)).toEqual([{ radius: 0.5 }, { max: 77 }, {}, {}, {}]);
});
