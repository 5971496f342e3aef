// What players who come and go, or act at the same moment, can do to a campaign.
import { expect, test } from "vitest";
import { events } from "../../src/engine/runtime/content.ts";
import { emit } from "../../src/engine/runtime/dispatch.ts";
import { faulted } from "../../src/engine/runtime/game.ts";
import { stepIn, stepOut } from "../../src/features/absence/index.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { embark } from "../../src/heist/contracts/index.ts";
import { advance } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { kindsOn, playerOf, stateOf } from "../session/saves/support.ts";
import { contentOf, runTicks } from "../support.ts";

const content = contentOf();

function campaignOfTwo() {
  const game = newGame(content, { seed: 1, mode: "base:campaign", crew: [] });
  const faults = [];
  game.listen(faulted, (report) => faults.push(report));
  const enter = (seat) => advance(game, [commandFrom(seat, stepIn, { name: `${seat}`, badge: `${seat}` })]);
  const exit = (seat) => advance(game, [commandFrom(seat, stepOut, {})]);
  const send = (to, event, fields = {}) => game.runChain(() => emit(to, content.get(events, `base:${event}`), fields));
  enter(1);
  enter(2);
  return { game, faults, enter, exit, send };
}

test("a job is lost when the last who can stand leaves the game", () => {
  const { game, faults, exit, send } = campaignOfTwo();
  embark(game, "base:ledger_job", 7);
  send(playerOf(game, 1), "damage", { amount: 500 });
  runTicks(game, 120);
  exit(2);
  runTicks(game, 220);
  expect([stateOf(game.campaign, "base:logbook").outcome, game.world.name, faults]).toEqual([
    "wiped",
    "base:hideout",
    [],
  ]);
});

test("leaving a job and coming back to it heals nobody, though a latecomer is kitted out", () => {
  const { game, faults, enter, exit, send } = campaignOfTwo();
  embark(game, "base:ledger_job", 7);
  send(playerOf(game, 2), "damage", { amount: 70 });
  exit(2);
  enter(3);
  enter(2);
  expect(stateOf(playerOf(game, 2), "base:health").current).toBe(30);
  expect([kindsOn(playerOf(game, 3)).length, faults]).toEqual([4, []]);
});

test("one who was away when the campaign began again starts over too, and only once", () => {
  const { game, faults, enter, exit, send } = campaignOfTwo();
  const progress = () => [
    stateOf(playerOf(game, 2), "base:experience").level,
    stateOf(playerOf(game, 2), "base:ammo_pouch").rounds,
    kindsOn(playerOf(game, 2)).length,
  ];
  send(playerOf(game, 2), "learned", { points: 400 });
  send(playerOf(game, 2), "rounds_changed", { by: 100 });
  exit(2);
  send(game.campaign, "campaign_ended", { outcome: "lost" });
  send(game.campaign, "campaign_restarted");
  runTicks(game, 2);
  enter(2);
  expect(progress()).toEqual([1, 32, 4]);
  enter(3);
  for (const seat of [1, 2, 3]) send(playerOf(game, seat), "learned", { points: 120 });
  embark(game, "base:ledger_job", 7);
  const levels = [1, 2, 3].map((seat) => stateOf(playerOf(game, seat), "base:experience").level);
  expect([levels, faults]).toEqual([[2, 2, 2], []]);
});
