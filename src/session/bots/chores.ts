// What a bot does between jobs. Content gives each interaction offer and each menu row an `appeal`, and bots choose by
// it.
import { pilot } from "../../features/controls/pilot.ts";
import { hasInteractions, offersOf } from "../../features/interactions/index.ts";
import { choose, closeMenu, isBrowsing, mostAppealing } from "../../features/menus/index.ts";
import { least } from "../../levels/cells.ts";
import type { Agent } from "../../runtime/agent.ts";
import { placeOf, whereIs } from "../../space/position.ts";
import { commandFrom, type Intent } from "../intent.ts";
import type { Mind, Plan } from "./plan.ts";

/** A bot that follows a person still takes up offers with at least this appeal. */
export const OWN_BUSINESS = 100;

function choreFor(self: Agent, atLeast: number): Agent | undefined {
  const hosts = self.world.agents.filter((agent) => hasInteractions(agent) && whereIs(agent));
  const offers = hosts.flatMap((host) => offersOf(host, self).slice(0, 1));
  const wanted = offers.filter((offer) => offer.appeal() >= atLeast);
  return least(wanted, (offer) => -offer.appeal())?.target;
}

export function doChores({ self }: Mind, atLeast: number): Plan | undefined {
  const host = choreFor(self, atLeast);
  return host && { goTo: placeOf(host), work: host };
}

/** Whether another crew member still has an offer to take up. A leader waits for that before setting off. */
export function isCrewBusy({ self }: Mind, atLeast: number): boolean {
  return self.world.having(pilot).some((mate) => mate !== self && choreFor(mate, atLeast));
}

/** Chooses the most appealing row of an open menu or a toolbar. An open menu with no appealing row is closed. */
export function answerMenu(self: Agent, seat: number): Intent[] {
  const row = mostAppealing(self);
  if (row) return [commandFrom(seat, choose, { row })];
  return isBrowsing(self) ? [commandFrom(seat, closeMenu, {})] : [];
}
