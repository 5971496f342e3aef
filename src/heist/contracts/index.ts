import { attach } from "../../engine/runtime/attach.ts";
import { field } from "../../engine/runtime/field.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { Types, type ValueType } from "../../engine/runtime/value.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { formatFileLine } from "../../engine/script/yaml-node.ts";
import { seedFor, travelTo } from "../../features/travel/index.ts";
import { contracts } from "./contract.ts";
import { goalFailed, goalMet, goalsIn, goalsMetIn, job } from "./job.ts";
import { exit } from "./waypoints.ts";

/** Takes the crew to a contract's level. Call it only between ticks. `prepare` runs before any agent is announced. */
export function embark(game: Game, id: string, seed: number, prepare?: () => void): void {
  const contract = game.content.get(contracts, id);
  travelTo(game, {
    level: contract.level,
    seed: contract.seed ?? seed,
    requests: contract.place,
    prepare(world, placed) {
      attach(world.root, job, { state: { contract: id, placed: Object.fromEntries(placed) } });
      prepare?.();
    },
  });
}

const goalType: ValueType = {
  kind: "record",
  name: "goal",
  fields: new Map(
    Object.entries({
      name: field.text(""),
      text: field.phrase(""),
      met: field.boolean(""),
      failed: field.boolean(""),
      optional: field.boolean(""),
      bonus: field.number(""),
      at: field.agent(""),
    }),
  ),
};

export const contractsFeature: Feature = {
  sections: [contracts],
  spots: { prize: { about: "A contract's prize lies here.", symbol: "P", color: 0xffd24a } },
  components: [job, exit],
  events: [goalMet, goalFailed],
  actions: [
    defineAction("embark", {
      about: "At the end of this tick, takes the crew and all they hold to a contract's level.",
      takes: {
        contract: argumentField.name("contracts", "The contract."),
        seed: argumentField.maybe(field.number("What the level is made from. Left out, one is drawn.")),
      },
      short: "contract",
      run({ contract, seed }, frame, at) {
        const { game } = frame.world;
        const chosen = seedFor(seed, frame, at);
        game.pendingTravel = { where: formatFileLine(at), go: () => embark(game, contract, chosen) };
      },
    }),
  ],
  functions: [
    defineFunction("goals", {
      about: "The list of this level's goals, each with `name`, `text`, `met`, `failed`, `optional`, `bonus` and `at`.",
      takes: [],
      gives: { kind: "list", of: goalType },
      run: ({ world }) => goalsIn(world),
    }),
    defineFunction("goals_met", {
      about: "Whether there is a contract here, and all its goals but the optional are met.",
      takes: [],
      gives: Types.boolean,
      run: ({ world }) => goalsMetIn(world),
    }),
  ],
  evaluateDisplay: (world) => readWithoutEffects(world, () => goalsIn(world), []),
};
