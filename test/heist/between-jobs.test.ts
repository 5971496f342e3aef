import { expect, test } from "vitest";
import { components } from "../../src/engine/runtime/content.ts";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { Bot } from "../../src/heist/bots/bot.ts";
import { advance } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { simulate } from "../../src/session/simulate.ts";
import { contentOf } from "../support.ts";

const content = contentOf();
const stateOf = (agent, name) => agent.need(content.get(components, `base:${name}`)).state;

test.each([
  ["a crewmate picks its own perk", "follow", 1],
  ["one that minds a person's seat leaves that to them", "substitute", 0],
])("%s, and neither takes a job or spends", (_, style, perks) => {
  const game = newGame(content, { seed: 1, mode: "base:campaign", crew: ["Bot"] });
  const [agent] = agentsOf(game, 1);
  stateOf(agent, "experience").level = 2;
  stateOf(game.campaign, "wallet").credits = 5000;
  const bot = new Bot(1, style);
  for (let tick = 0; tick < 600; tick++) advance(game, bot.intents(game));
  expect(agent.carried.filter(({ slot }) => slot === "perk")).toHaveLength(perks);
  expect([game.world.name, stateOf(game.campaign, "wallet").credits]).toEqual(["base:hideout", 5000]);
});

test("bots play a short campaign to its end: they sell, pay one quota and miss the next", () => {
  const short = contentOf(
    "patches: { components: { debt: { settings: { days: { default: 1 }, first_quota: 100, rise: { default: 999 } } } } }",
  );
  const played = simulate(short, { seed: 2, mode: "base:campaign", crew: 2, style: "sneak", ticks: 40_000 });
  const { day, paid } = played.game.campaign.need(short.get(components, "base:debt")).state;
  expect([played.outcome, day, paid, played.faults]).toEqual(["lost", 3, 1, []]);
});
