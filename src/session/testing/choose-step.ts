// The step in which a test's player uses a line or a widget, by the same commands as a real player.
import type { Agent } from "../../engine/runtime/agent.ts";
import { field } from "../../engine/runtime/field.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { type ActionType, defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { didYouMean } from "../../engine/script/content-error.ts";
import { formatInEnglish } from "../../engine/script/phrase.ts";
import { commandFrom, type SeatIntent } from "../../features/controls/intent.ts";
import { choose, enterText, menuOf, setValue, toolbarOf } from "../../features/menus/index.ts";
import { captionOf } from "../../features/screens/reading-order.ts";
import type { ShownWidget } from "../../features/screens/shown-widget.ts";
import { applyIntent } from "../intent.ts";
import { ensureSeat } from "./seats.ts";
import { widgetsBefore } from "./shown-screens.ts";

interface WidgetQuery {
  readonly label: string | undefined;
  readonly widget: string | undefined;
  readonly index: number | undefined;
}

function findWidget(player: Agent, { label, widget: name, index }: WidgetQuery): ShownWidget {
  if (label === undefined && name === undefined) throw new ScriptError("`choose` needs a `label` or a `widget`");
  const all = widgetsBefore(player);
  const named = name === undefined ? all : all.filter((widget) => widget.name === name);
  const english = (widget: ShownWidget) => {
    const caption = captionOf(widget);
    return caption ? formatInEnglish(player.world.game.content.phrases, caption) : "";
  };
  const matches = label === undefined ? named : named.filter((widget) => english(widget) === label);
  if (matches.length === 0) {
    const isName = name !== undefined && named.length === 0;
    const sought = isName ? `widget \`${name}\`` : `line \`${label}\``;
    const hint = isName
      ? didYouMean(
          name,
          all.map((widget) => widget.name),
        )
      : didYouMean(label ?? "", named.map(english).filter(Boolean));
    if (menuOf(player) ?? toolbarOf(player)) throw new ScriptError(`the menu has no ${sought}.${hint}`);
    throw new ScriptError(`${player} has no menu open, and no ${sought} in the inventory or the map`);
  }
  // A line that is only there to be read, such as a heading, may repeat the label of one that can be chosen.
  const usable = matches.filter(({ choosable, secondary }) => choosable || secondary);
  const candidates = index === undefined && usable.length > 0 ? usable : matches;
  const what = label === undefined ? `widgets called \`${name}\`` : `lines that say \`${label}\``;
  const found = candidates[index ?? 0];
  if (!found) throw new ScriptError(`the menu has only ${candidates.length} ${what}, and \`index\` counts from 0`);
  if (index === undefined && candidates.length > 1)
    throw new ScriptError(`the menu has ${candidates.length} ${what}, so it is unclear which to choose`);
  return found;
}

function commandFor(seat: number, widget: ShownWidget, value: string | undefined): SeatIntent {
  const { key: row } = widget;
  if (widget.kind === "switch")
    return commandFrom(seat, setValue, { row, value: Number(value === undefined ? !widget.value : value === "true") });
  if (widget.kind !== "slider" && widget.kind !== "field") return commandFrom(seat, choose, { row });
  if (value === undefined) throw new ScriptError(`choosing a ${widget.kind} needs a \`value\``);
  if (widget.kind === "field") return commandFrom(seat, enterText, { row, text: value });
  if (Number.isNaN(Number(value))) throw new ScriptError(`a slider takes a number, and \`${value}\` is not one`);
  return commandFrom(seat, setValue, { row, value: Number(value) });
}

const choosing = defineAction("choose", {
  about: "Uses a line or a widget of the menu that a player has open, or else of their toolbar, inventory or map.",
  takes: {
    as: argumentField.agent("The player's agent."),
    label: argumentField.maybe(field.text("What it says.")),
    widget: argumentField.maybe(field.text("Its name in the layout or among the `items`.")),
    index: argumentField.maybe(field.number("Which to take, from 0, where several have that label or name.")),
    value: argumentField.maybe(field.text("For a slider or a field, the new value. A switch is flipped without one.")),
    secondary: field.boolean("Uses its `secondary` action."),
  },
  run({ as, value, secondary, ...query }, { world: { game } }) {
    const widget = findWidget(as, query);
    const seat = ensureSeat(as);
    if (!secondary) applyIntent(game, commandFor(seat, widget, value));
    else if (widget.secondary) applyIntent(game, commandFrom(seat, choose, { row: widget.secondary.key }));
    else throw new ScriptError(`\`${widget.name}\` has no \`secondary\` action that can be used now`);
  },
});

export const chooseStep: ActionType = { ...choosing, only: "testing" };
