// What a bot does between jobs. Content gives each interaction offer and each menu row an `appeal`, and bots choose by
// it.

import { minBy } from "../../engine/core/order.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { copyPositionOf, livePositionOf } from "../../engine/space/position.ts";
import { commandFrom, type SeatIntent } from "../../features/controls/intent.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { hasInteractions, offersOf } from "../../features/interactions/index.ts";
import { choose, closeMenu, isBrowsing, mostAppealing } from "../../features/menus/index.ts";
import type { BotContext, BotPlan } from "./plan.ts";

/** A bot that follows a person still takes up offers with at least this appeal. */
export const FOLLOWER_MIN_APPEAL = 100;

function choreFor(self: Agent, minAppeal: number): Agent | undefined {
  const hosts = self.world.agents.filter((agent) => hasInteractions(agent) && livePositionOf(agent));
  const offers = hosts.flatMap((host) => offersOf(host, self).slice(0, 1));
  const wanted = offers.filter((offer) => offer.appeal() >= minAppeal);
  return minBy(wanted, (offer) => -offer.appeal())?.target;
}

export function doChores({ self }: BotContext, minAppeal: number): BotPlan | undefined {
  const host = choreFor(self, minAppeal);
  return host && { goTo: copyPositionOf(host), work: host };
}

/** Whether another crew member still has an offer to take up. A leader waits for that before setting off. */
export function isCrewBusy({ self }: BotContext, minAppeal: number): boolean {
  return self.world.having(pilot).some((mate) => mate !== self && choreFor(mate, minAppeal));
}

/** Chooses the most appealing row of an open menu or a toolbar. An open menu with no appealing row is closed. */
export function answerMenu(self: Agent, seat: number): SeatIntent[] {
  const row = mostAppealing(self);
  if (row) return [commandFrom(seat, choose, { row })];
  return isBrowsing(self) ? [commandFrom(seat, closeMenu, {})] : [];
}
