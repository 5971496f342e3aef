import { expect, test } from "vitest";
import { SNAPSHOT_VERSION } from "../../../src/runtime/snapshot.ts";
import { upgrade } from "../../../src/session/saves/upgrade.ts";

test("from version 1, every point gets a tier, whatever its field is called, and a component's own x and y do not", () => {
  const at = (more = {}) => ({ x: 1, y: 2, ...more });
  const snapshotWith = (version, point) => ({
    version,
    components: [{ state: at() }, { state: { state: point(), path: [point()] }, settings: { fields: point() } }],
  });
  const snapshot = snapshotWith(1, at);
  upgrade(snapshot);
  expect(snapshot).toEqual(snapshotWith(SNAPSHOT_VERSION, () => at({ tier: 0 })));
});
