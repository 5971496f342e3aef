// What a bot does between jobs. Content says how much each offer and each line of a menu appeals.
import { pilot } from "../../features/controls/pilot.ts";
import { hasInteractions, offersOf } from "../../features/interactions/index.ts";
import { choose, closeMenu, isBrowsing, mostAppealing } from "../../features/menus/index.ts";
import { least } from "../../levels/cells.ts";
import type { Agent } from "../../runtime/agent.ts";
import { placeOf, whereIs } from "../../space/position.ts";
import { commandFrom, type Intent } from "../intent.ts";
import type { Mind, Plan } from "./plan.ts";

/** From this appeal on it is a bot's own business, which it sees to even while a person leads. */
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

/** A leader does not set off while others are still at their chores. */
export function isCrewBusy({ self }: Mind, atLeast: number): boolean {
  return self.world.having(pilot).some((mate) => mate !== self && choreFor(mate, atLeast));
}

/** It answers a toolbar too. */
export function answerMenu(self: Agent, seat: number): Intent[] {
  const row = mostAppealing(self);
  if (row) return [commandFrom(seat, choose, { row })];
  return isBrowsing(self) ? [commandFrom(seat, closeMenu, {})] : [];
}
