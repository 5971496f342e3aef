// What a bot does between jobs. Content gives each interaction offer and each menu row an `appeal`, and bots choose by
// it.

import { minBy } from "../../engine/core/order.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { charactersIn } from "../../features/controls/control-links.ts";
import { commandFrom, type SeatIntent } from "../../features/controls/intent.ts";
import { hasInteractions, offersOf } from "../../features/interactions/index.ts";
import { choose, closeMenu, isBrowsing, mostAppealing } from "../../features/menus/index.ts";

/** The agent with the most appealing offer for `self`, if any has at least `minAppeal`. */
export function choreFor(self: Agent, minAppeal: number): Agent | undefined {
  const hosts = self.world.agents.filter((agent) => hasInteractions(agent) && livePositionOf(agent));
  const offers = hosts.flatMap((host) => offersOf(host, self).slice(0, 1));
  const wanted = offers.filter((offer) => offer.appeal() >= minAppeal);
  return minBy(wanted, (offer) => -offer.appeal())?.target;
}

/** Whether another crew member still has an offer to take up. A leader waits for that before setting off. */
export function isCrewBusy(self: Agent, minAppeal: number): boolean {
  return charactersIn(self.world).some((mate) => mate !== self && choreFor(mate, minAppeal));
}

/** Chooses the most appealing row of an open menu or a toolbar. An open menu with no appealing row is closed. */
export function answerMenu(self: Agent, seat: number): SeatIntent[] {
  const row = mostAppealing(self);
  if (row) return [commandFrom(seat, choose, { row })];
  return isBrowsing(self) ? [commandFrom(seat, closeMenu, {})] : [];
}
