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
    label: field.text("What the line says.", { required: true }),
  },
  run({ as, label }, { world: { game } }) {
    const page = menuOf(as) ?? toolbarOf(as);
    if (!page) throw new Fault(`${as} has no menu open`);
    const rows = new Map(page.rows.map((row) => [english(game.content.phrases, row.label), row.key]));
    const row = rows.get(label);
    if (row === undefined) throw new Fault(`the menu has no line \`${label}\`.${advice(label, rows.keys())}`);
    apply(game, commandFrom(as.need(pilot).state.seat, choose, { row }));
  },
});

export const chooseStep: ActionType = { ...choosing, only: "testing" };
