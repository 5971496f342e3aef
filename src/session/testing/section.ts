// The section `tests`, which holds the YAML tests that `hulljack test` runs.
import type { TieredPoint } from "../../engine/core/point.ts";
import type { AgentDefinition } from "../../engine/runtime/agent.ts";
import { agents } from "../../engine/runtime/content.ts";
import { Types } from "../../engine/runtime/value.ts";
import { compileActions } from "../../engine/script/actions/compile-actions.ts";
import { checkLocalName } from "../../engine/script/actions/local-names.ts";
import type { Program } from "../../engine/script/actions/program.ts";
import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import type { Feature, Section } from "../../engine/script/feature.ts";
import { type Scope, scriptScope } from "../../engine/script/scope.ts";
import { mapOf, optional, record, required } from "../../engine/script/shapes/record.ts";
import { nameIn, number, text } from "../../engine/script/shapes/scalars.ts";
import { actions } from "../../engine/script/shapes/scripts.ts";
import { anything, refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { entriesOf, textIn, type YamlNode } from "../../engine/script/yaml-node.ts";
import { modes } from "../../features/modes/mode.ts";
import { MAX_SEATS } from "../../features/modes/seats.ts";
import { chooseStep } from "./choose-step.ts";
import { effectSteps } from "./effect-steps.ts";
import { expectStep } from "./expect-step.ts";
import { hudFunctions } from "./hud-functions.ts";
import { lookSteps } from "./look-steps.ts";
import { playStep } from "./play-step.ts";
import { playerSteps } from "./player-steps.ts";
import { type TestOptions, testOptions } from "./test-options.ts";

export interface TestDefinition {
  readonly seed: number;
  readonly mode: string | undefined;
  /** At most one of these two is given, and it takes the place of `floors`. */
  readonly level: string | undefined;
  readonly contract: string | undefined;
  readonly options: TestOptions;
  /** The players in order of seat. A player whose `slot` is not that of one of `agents` joins the mode. */
  readonly players: readonly { readonly name: string; readonly slot: number; readonly at: TieredPoint | undefined }[];
  /** The rows of each tier, in `#` and `.`. */
  readonly floors: ReadonlyMap<number, readonly string[]>;
  /** The test's agents in the order they are spawned, which is also the order of the steps' first locals. */
  readonly agents: readonly { readonly blueprint: AgentDefinition; readonly at: TieredPoint | undefined }[];
  /** The program pauses for zero ticks after each step, so that the game can be saved there. */
  readonly steps: Program;
}

const ROOM_METRES = 20;
const EMPTY_ROOM = [
  "#".repeat(ROOM_METRES + 2),
  ...new Array(ROOM_METRES).fill(`#${".".repeat(ROOM_METRES)}#`),
  "#".repeat(ROOM_METRES + 2),
];

const member: Shape<YamlNode> = { ...anything, schema: { $ref: "#/definitions/agent" }, neverMerged: true };

function testAgentName(name: string, node: YamlNode): string {
  if (!/^[A-Z]$/.test(name)) checkLocalName(name, node);
  return name;
}

function readMap(
  drawn: string,
  node: YamlNode,
  names: readonly string[],
  tier: number,
  places: Map<string, TieredPoint>,
): string[] {
  const lines = drawn
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
  if (lines.length === 1 && drawn.trim().includes(" "))
    throw new ContentError(node.at, "This map's rows have run into one line. Start it with `map: |`.");
  for (const [y, line] of lines.entries()) {
    for (const [x, sign] of line.split("").entries()) {
      if ("#. ".includes(sign)) continue;
      const at = lines.length > 1 ? { ...node.at, line: node.at.line + 1 + y } : node.at;
      if (!names.includes(sign))
        throw new ContentError(at, `\`${sign}\` on the map is not \`#\`, \`.\` or one of the test's agents.`);
      if (places.has(sign)) throw new ContentError(at, `\`${sign}\` is on the map twice.`);
      places.set(sign, { x: x + 0.5, y: y + 0.5, tier });
    }
  }
  return lines.map((line) => line.replace(/[^# ]/g, ".").replaceAll(" ", "#"));
}

function expectsAnything(node: YamlNode): boolean {
  if (node.kind === "list") return node.items.some(expectsAnything);
  // A step that is broken or misspelt may well have been the `expect`.
  return (
    node.kind === "broken" || [...entriesOf(node)].some(([key, child]) => /^ex[pc]/.test(key) || expectsAnything(child))
  );
}

function checkOnePlace(test: YamlNode): void {
  const given = [...entriesOf(test)].filter(([key]) => ["level", "contract", "map", "above", "below"].includes(key));
  const generated = given.find(([key]) => key === "level" || key === "contract");
  const other = given.find((entry) => entry !== generated);
  if (generated && other)
    throw new ContentError(
      other[1].keyAt,
      `A test runs in one place, so give \`${generated[0]}\` or \`${other[0]}\`, not both.`,
    );
}

function checkPlayers(test: YamlNode, mode: string | undefined, { linker }: Scope): void {
  const own = entriesOf(entriesOf(test).get("agents"));
  const seats = mode ? linker.get(modes, mode, test.at).seats : MAX_SEATS;
  for (const [index, [key, { keyAt }]] of [...entriesOf(entriesOf(test).get("players"))].entries()) {
    if (index >= seats)
      throw new ContentError(
        keyAt,
        `${mode ? `The mode \`${mode}\`` : "A game"} has only ${seats} seats, so there is none for \`${key}\`.`,
      );
    if (!mode && !own.has(key))
      throw new ContentError(
        keyAt,
        `\`${key}\` is not one of the test's \`agents\`, and the test has no \`mode\` that could give this player one.${didYouMean(key, own.keys())}`,
      );
  }
}

function compileSteps(node: YamlNode, names: readonly string[], outer: Scope): Program {
  const scope = {
    ...scriptScope(
      outer,
      names.map((name) => [name, Types.agent]),
    ),
    timed: true,
    testing: true,
  };
  return compileActions(node, scope, (code, { at }) =>
    code.add(at, (frame) => {
      frame.pause = 0;
    }),
  );
}

const shape = refine(
  record({
    seed: optional(number({ whole: true }), "For random numbers.", 1),
    mode: optional(nameIn("modes"), "Its `world` has this mode's `rules`, and `mode()` gives it."),
    options: optional(testOptions, "Values for options, by name. The packs are loaded with them.", new Map()),
    level: optional(nameIn("levels"), "Run on this level, made from `seed`, in place of a `map`."),
    contract: optional(nameIn("contracts"), "Run on this contract's level, with what it places and its goals."),
    map: optional(
      text,
      "`#` is wall, `.` is floor, and a letter is the agent of that name. Left out, it is an empty room.",
    ),
    above: optional(text, "A map of the floor above, tier 1. An agent with `stairs` leads there."),
    below: optional(text, "A map of the floor below, tier -1."),
    agents: optional(
      mapOf(member, { key: testAgentName, inWrittenOrder: true }),
      "Each is a definition's name, or a definition. They are spawned in this order.",
      new Map(),
    ),
    players: optional(
      mapOf(text, { key: testAgentName, inWrittenOrder: true }),
      "Players' names, in order of seat. A key is one of `agents`, or else names the agent that the player gets on joining the `mode`.",
      new Map(),
    ),
    steps: required(
      { ...anything, schema: actions.schema },
      "Any action, and those that are only for tests, such as `expect` and `play`. `self` is the `world`.",
    ),
  }),
  (read, node, scope): TestDefinition => {
    const { id, linker } = scope;
    const names = [...new Set([...read.agents.keys(), ...read.players.keys()])];
    linker.attempt(() => checkOnePlace(node));
    linker.attempt(() => checkPlayers(node, read.mode, scope));
    const blueprints = new Map<string, AgentDefinition>();
    for (const [name, written] of read.agents) {
      const named = textIn(written);
      linker.attempt(() =>
        blueprints.set(
          name,
          named ? linker.get(agents, named, written.at) : linker.inline(agents, `${id}/${name}`, written),
        ),
      );
    }
    const steps = compileSteps(read.steps, names, scope);
    if (!expectsAnything(read.steps))
      throw new ContentError(node.keyAt, `The test \`${id}\` has no \`expect\`, so it checks nothing.`);
    const places = new Map<string, TieredPoint>();
    const floors = new Map<number, string[]>();
    for (const [index, key] of (["below", "map", "above"] as const).entries()) {
      const drawn = read[key] ?? (key === "map" ? EMPTY_ROOM.join("\n") : undefined);
      if (drawn !== undefined)
        floors.set(index - 1, readMap(drawn, entriesOf(node).get(key) ?? node, names, index - 1, places));
    }
    return {
      seed: read.seed,
      mode: read.mode,
      level: read.level,
      contract: read.contract,
      options: read.options,
      players: [...read.players].map(([key, name]) => ({ name, slot: names.indexOf(key), at: places.get(key) })),
      floors,
      steps,
      agents: [...blueprints].map(([name, blueprint]) => ({ blueprint, at: places.get(name) })),
    };
  },
);

export const tests: Section<TestDefinition> = {
  name: "tests",
  about: "Small scenes that `hulljack test` runs.",
  shape,
  inertUntilNamed: true,
};

export const testingFeature: Feature = {
  sections: [tests],
  actions: [expectStep, ...effectSteps, ...lookSteps, playStep, chooseStep, ...playerSteps],
  functions: hudFunctions,
};
