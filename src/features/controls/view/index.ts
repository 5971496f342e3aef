// The list of controls that the HUD shows to a new player.

import type { FeatureView } from "../../../client/feature-view.ts";
import type { KeyHints } from "../../../client/hud/hud-context.ts";
import { drawReminderRow, REMINDER_ROW, reminderPanel } from "../../../client/hud/reminder.ts";
import { type InputAction, MOVE_ACTIONS } from "../../../client/input/actions.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import { inputs } from "../index.ts";
import { isInputLocked } from "../input-lock.ts";

const FIRST: readonly InputAction[] = ["interact", "use", "sneak", "sprint", "inventory", "pause", "more", "nextItem"];
const LAST: readonly InputAction[] = ["throw", "drop", "firstPerson", "turnRight", "ping"];
const MAX_ROWS = 8;
const MAX_FROM_CONTENT = 3;

/** The next few actions to learn, the most needed first. An action leaves the list once it has been used. */
export function actionsToLearn(keys: Pick<KeyHints, "actions" | "tried">, content: Content): InputAction[] {
  const isListed = (action: InputAction) => content.all(inputs).get(action)?.listed;
  const added = keys.actions.filter(isListed).slice(0, MAX_FROM_CONTENT);
  const isNew = (action: InputAction) =>
    (action === "pause" || keys.actions.includes(action)) && !keys.tried.has(action);
  return [...FIRST, ...added, ...LAST].filter(isNew).slice(0, MAX_ROWS);
}

/** The panel draws as many rows as fit above the bottom right slot. */
const reminder = reminderPanel(
  ({ renderer, player }) => renderer.isSteered && !isInputLocked(player),
  (context, column, columnOf) => {
    const { keys, words, player } = context;
    if (!MOVE_ACTIONS.some((move) => keys.tried.has(move)))
      drawReminderRow(context, column, words.say("reminder-move"), MOVE_ACTIONS);
    for (const action of actionsToLearn(keys, player.world.game.content))
      if (column.gapTo(columnOf("bottom_right")) >= REMINDER_ROW)
        drawReminderRow(context, column, keys.nameOf(action), [action]);
  },
);

export const controlsView: FeatureView = { hud: () => ({ panels: [reminder] }) };
