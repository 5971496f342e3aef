import { pilot } from "../../features/controls/pilot.ts";
import { choose, menuOf, toolbarOf } from "../../features/menus/index.ts";
import { Fault } from "../../runtime/fault.ts";
import { field } from "../../runtime/field.ts";
import { type ActionType, defineAction } from "../../script/actions/action.ts";
import { given } from "../../script/actions/arguments.ts";
import { advice } from "../../script/mistake.ts";
import { english } from "../../script/phrase.ts";
import { apply, commandFrom } from "../intent.ts";

const choosing = defineAction("choose", {
  about: "Chooses a line of the menu that a player has open, or else of their toolbar.",
  takes: {
    as: given.agent("An agent that has been played."),
    label: field.text("What the line says. No other line that can be chosen may say the same.", { required: true }),
  },
  run({ as, label }, { world: { game } }) {
    const page = menuOf(as) ?? toolbarOf(as);
    if (!page) throw new Fault(`${as} has no menu open`);
    const labels = page.rows.map((row) => english(game.content.phrases, row.label));
    const matches = page.rows.filter((_, index) => labels[index] === label);
    // A line that is only there to be read, such as a heading, may repeat the label of one that can be chosen.
    const [row, ...others] = matches.some(({ choosable }) => choosable)
      ? matches.filter(({ choosable }) => choosable)
      : matches;
    if (!row) throw new Fault(`the menu has no line \`${label}\`.${advice(label, labels)}`);
    if (others.length > 0)
      throw new Fault(
        `the menu has ${others.length + 1} lines that say \`${label}\`, so it is unclear which to choose`,
      );
    apply(game, commandFrom(as.need(pilot).state.seat, choose, { row: row.key }));
  },
});

export const chooseStep: ActionType = { ...choosing, only: "testing" };
