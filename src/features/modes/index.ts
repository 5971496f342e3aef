import { attach } from "../../engine/runtime/attach.ts";
import { defineCommand } from "../../engine/runtime/command.ts";
import { agents } from "../../engine/runtime/content.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import { agentsOf, type Seat } from "../../engine/runtime/game.ts";
import { announceAgent, destroy } from "../../engine/runtime/spawn.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { createFrame, readWithoutEffects } from "../../engine/script/frame.ts";
import { createAt } from "../../engine/space/position.ts";
import { assignToSeat } from "../controls/index.ts";
import { pilot } from "../controls/pilot.ts";
import { startPositionFor } from "../levels/site.ts";
import { modeOf, modes, playing } from "./mode.ts";

const joined = defineEvent("joined", "Sent to the agent of a player who has just taken a seat.", {});

export const join = defineCommand("join", { name: field.text("The player's name.") }, (game, number, { name }) => {
  const mode = modeOf(game);
  const taken = game.seats.get(number);
  // A player who takes over an occupied seat renames it, and gets all the agents that it commands.
  if (taken) game.seats.set(number, { ...taken, name });
  if (!mode || taken || number > mode.seats) return;
  const seat: Seat = { number, name, agents: [] };
  game.seats.set(number, seat);
  const agent = createAt(game.world, game.content.get(agents, mode.player), startPositionFor(game.world, number - 1));
  assignToSeat(seat, agent);
  announceAgent(agent);
  emit(agent, joined);
});

export const leave = defineCommand("leave", {}, (game, number) => {
  const commanded = agentsOf(game, number);
  game.seats.delete(number);
  for (const agent of commanded) destroy(agent);
});

export const modesFeature: Feature = {
  sections: [modes],
  components: [playing],
  events: [joined],
  commands: [join, leave],
  functions: [
    defineFunction("mode", {
      about:
        "The mode that is being played, with the fields `name`, `level` and `seats`. In a test it is none, unless the test names one.",
      takes: [],
      gives: { kind: "ref", section: modes.name },
      run: ({ world }) => world.game.campaign.get(playing)?.state.mode ?? null,
    }),
  ],
  actions: [
    defineAction("finish", {
      about: "Says that a job has ended, and how. `sim` stops there and reports it. The game goes on.",
      takes: {
        outcome: field.text("Such as `extracted`, `fled` or `wiped`.", { required: true }),
        loot: field.number("What it brought in."),
        winner: field.agent("In a `rated` mode: the agent of the player who won."),
        loser: field.agent("And of the one who lost."),
      },
      short: "outcome",
      run({ outcome, loot, ...rivals }, { world: { game } }) {
        const [winner = 0, loser = 0] = [rivals.winner, rivals.loser].map((agent) => agent?.get(pilot)?.state.seat);
        const finished = (game.campaign.get(playing)?.state.finished ?? 0) + 1;
        attach(game.campaign, playing, { state: { finished, outcome, loot, winner, loser } });
      },
    }),
  ],
  evaluateDisplay: (world) =>
    readWithoutEffects(world, () => modeOf(world.game)?.summary?.(createFrame(world.root)), undefined),
};
