import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { Revision } from "../../src/client/app/revision.ts";
import { devOverlayOf } from "../../src/client/screens/workshop/dev-overlay.tsx";

function textsIn(node) {
  if (typeof node === "string") return [node];
  if (Array.isArray(node)) return node.flatMap(textsIn);
  if (!node) return [];
  return textsIn(typeof node.type === "function" ? node.type(node.props) : node.props.children);
}

function shown(running, devSession) {
  const loaded = { content: { hash: "new" } };
  const loadedPacks = { latest: { loaded, leftOut: new Map() }, playable: loaded, served: [], problemReports: [] };
  const match = { game: { content: { hash: running } }, recorder: { devSession } };
  return textsIn(
    devOverlayOf({
      app: { match, loadedPacks, ticks: new Revision() },
      packs: new Revision(),
      reloads: 1,
      connected: signal(true),
    }),
  );
}

test("a refused reload shows its cause and offers a restart", () => {
  expect(shown("old", { reloadError: "seat 1 plays as mod:hero", removed: new Map() })).toEqual([
    "Not reloaded: seat 1 plays as mod:hero.",
    "Restart with the changes",
  ]);
});

test("a reload counts the agents that it removed", () => {
  expect(shown("new", { removed: new Map() })).toEqual(["Reloaded"]);
  expect(shown("new", { removed: new Map([["mod:wisp", 1]]) })).toEqual([
    "Reloaded. Removed 1 mod:wisp: its definition is gone",
  ]);
});
