import { defineComponent } from "../runtime/component.ts";
import { field } from "../runtime/field.ts";
import { ScriptError } from "../runtime/script-error.ts";
import { Types } from "../runtime/value.ts";
import { gridOf } from "./cells.ts";
import { position } from "./position.ts";
import { flightFrom, flightType, MAX_FLIGHT_LENGTH, stairFlights } from "./stair-flights.ts";

const MAX_WIDTH = 7;

/** Rounds the settings of stairs to whole cells, with an odd width. */
export function sizeOfStairs({ length, width }: { length: number; width: number }): { length: number; width: number } {
  return { length: Math.round(length), width: Math.floor(width) | 1 };
}

export const stairs = defineComponent("stairs", {
  about:
    "Joins its floor to the one above, from where it first stands and the way that it faces. Both need open cells there.",
  settings: {
    length: field.number("Cells from the lowest step to the highest.", { default: 3, min: 1, max: MAX_FLIGHT_LENGTH }),
    width: field.number("Cells across: an odd number, or else one more.", { default: 1, min: 1, max: MAX_WIDTH }),
  },
  state: { flight: field.internal(null, Types.nullable(flightType)) },
  start({ self, settings, state }) {
    const foot = self.need(position).state;
    const { length, width } = sizeOfStairs(settings);
    const known = self.world.resource(stairFlights);
    const flight = flightFrom(foot, foot.facing, length, width);
    self.world.game.budget.spend(length * width);
    const leadsNowhere = gridOf(self.world, foot.tier + 1).height === 0;
    const refusal = leadsNowhere ? "the level has no floor above these stairs" : known.whyCannotAdd(flight);
    if (refusal) throw new ScriptError(refusal);
    state.flight = flight;
    known.set(self, flight);
  },
  enter({ self, state }) {
    const known = self.world.resource(stairFlights);
    // Stairs that travel to another world may arrive where there is no room for them.
    if (state.flight && known.whyCannotAdd(state.flight)) state.flight = null;
    known.set(self, state.flight);
  },
  leave: ({ self }) => self.world.resource(stairFlights).set(self, null),
});
