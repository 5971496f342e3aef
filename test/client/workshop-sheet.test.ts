import { expect, test } from "vitest";
import { inspectAgent } from "../../src/client/screens/workshop/inspect-agent.ts";
import { attach } from "../../src/engine/runtime/attach.ts";
import { agents, components } from "../../src/engine/runtime/content.ts";
import { spawnAt } from "../../src/engine/space/position.ts";
import { newGame } from "../../src/session/new-game.ts";
import { load } from "../support.ts";

const { content, inspector } = load(`
components:
  health:
    settings:
      max: 3
      rest:
        about: How long.
        default: 2s
agents:
  twin:
    components:
      "base:health": { max: 40 }
      "mod:health": {}
      body: {}
patches:
  agents:
    twin: { components: { "base:health": { max: { $add: 2 } } } }
`);
const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["You"] });
const spawn = (id) => spawnAt(game.world, content.get(agents, id), { x: 3, y: 3, tier: 0 });

test("a value comes from the agent, its patches, the component, a hold or the game itself", () => {
  const twin = spawn("mod:twin");
  attach(twin, content.get(components, "base:body"), { settings: { walk: 8 } });
  const rows = inspectAgent(twin, inspector).components.flatMap(({ name, fields }) =>
    fields.map((row) => [`${name}.${row.name}`, [...row.value, row.origin.lines.join() || row.origin.note]]),
  );
  expect(Object.fromEntries(rows)).toMatchObject({
    "base:health.max": ["42", "mod/a.yaml:12,mod/a.yaml:17"],
    "mod:health.max": ["3", "mod/a.yaml:5"],
    "mod:health.rest": ["2s", "mod/a.yaml:8"],
    "body.walk": ["8", "attached"],
    "body.turn": ["540", "built-in default"],
  });
});

test("every agent can be shown, and whatever state it offers to edit loads as it is offered", () => {
  const all = [...game.world.agents, ...[...content.all(agents).keys()].map(spawn)];
  const actions = all
    .flatMap((agent) => inspectAgent(agent, inspector).components)
    .flatMap(({ id, fields }) =>
      fields
        .filter(({ kind, yaml }) => kind === "state" && yaml !== undefined)
        .map(({ name, yaml }) => `set:\n  self['${id}'].${name}: ${yaml}`),
    );
  expect([...new Set(actions)].filter((yaml) => !inspector.compileActionText(yaml, "mod").program)).toEqual([]);
});
