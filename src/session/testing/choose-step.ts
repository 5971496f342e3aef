import { field } from "../../engine/runtime/field.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { type ActionType, defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { didYouMean } from "../../engine/script/content-error.ts";
import { formatInEnglish } from "../../engine/script/phrase.ts";
import { commandFrom } from "../../features/controls/intent.ts";
import { choose, menuOf, toolbarOf } from "../../features/menus/index.ts";
import { applyIntent } from "../intent.ts";
import { ensureSeat } from "./seats.ts";

const choosing = defineAction("choose", {
  about: "Chooses a line of the menu that a player has open, or else of their toolbar.",
  takes: {
    as: argumentField.agent("The player's agent."),
    label: field.text("What the line says. No other line that can be chosen may say the same.", { required: true }),
  },
  run({ as, label }, { world: { game } }) {
    const page = menuOf(as) ?? toolbarOf(as);
    if (!page) throw new ScriptError(`${as} has no menu open`);
    const labels = page.rows.map((row) => formatInEnglish(game.content.phrases, row.label));
    const matches = page.rows.filter((_, index) => labels[index] === label);
    // A line that is only there to be read, such as a heading, may repeat the label of one that can be chosen.
    const [row, ...others] = matches.some(({ choosable }) => choosable)
      ? matches.filter(({ choosable }) => choosable)
      : matches;
    if (!row) throw new ScriptError(`the menu has no line \`${label}\`.${didYouMean(label, labels)}`);
    if (others.length > 0)
      throw new ScriptError(
        `the menu has ${others.length + 1} lines that say \`${label}\`, so it is unclear which to choose`,
      );
    applyIntent(game, commandFrom(ensureSeat(as), choose, { row: row.key }));
  },
});

export const chooseStep: ActionType = { ...choosing, only: "testing" };
