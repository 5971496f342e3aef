import { FURTHEST } from "../core/point.ts";
import { defineComponent } from "../runtime/component.ts";
import { Fault } from "../runtime/fault.ts";
import { field } from "../runtime/field.ts";
import { form } from "../runtime/forms.ts";
import { gridOf } from "./cells.ts";
import { type Flight, flightFrom, flights } from "./flights.ts";
import { position } from "./position.ts";

const LONGEST = 16;
const WIDEST = 7;

const place = form.whole(-2 * FURTHEST, 2 * FURTHEST);
const side = form.whole(1, LONGEST);
const flightForm = form.record<Flight>({
  x: place,
  y: place,
  width: side,
  height: side,
  tier: form.number,
  quarter: form.whole(0, 3),
});

/** Rounds the settings of stairs to whole cells, with an odd width. */
export function sizeOfStairs({ length, width }: { length: number; width: number }): { length: number; width: number } {
  return { length: Math.round(length), width: Math.floor(width) | 1 };
}

export const stairs = defineComponent("stairs", {
  about:
    "Joins its floor to the one above, from where it first stands and the way that it faces. Both need open cells there.",
  settings: {
    length: field.number("Cells from the lowest step to the highest.", { default: 3, min: 1, max: LONGEST }),
    width: field.number("Cells across: an odd number, or else one more.", { default: 1, min: 1, max: WIDEST }),
  },
  state: { flight: field.internal<Flight | null>(null, form.orNull(flightForm)) },
  start({ self, settings, state }) {
    const foot = self.need(position).state;
    const { length, width } = sizeOfStairs(settings);
    const known = self.world.part(flights);
    const flight = flightFrom(foot, foot.facing, length, width);
    self.world.game.budget.spend(length * width);
    const leadsNowhere = gridOf(self.world, foot.tier + 1).height === 0;
    const refusal = leadsNowhere ? "the level has no floor above these stairs" : known.refusalOf(flight);
    if (refusal) throw new Fault(refusal);
    state.flight = flight;
    known.set(self, flight);
  },
  enter({ self, state }) {
    const known = self.world.part(flights);
    // Stairs that travel to another world may arrive where there is no room for them.
    if (state.flight && known.refusalOf(state.flight)) state.flight = null;
    known.set(self, state.flight);
  },
  leave: ({ self }) => self.world.part(flights).set(self, null),
});
