import { minBy } from "../../engine/core/order.ts";
import { type Agent, presentOrNull } from "../../engine/runtime/agent.ts";
import { attach, detach } from "../../engine/runtime/attach.ts";
import { defineCommand } from "../../engine/runtime/command.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { controlChainOf } from "../../engine/runtime/control-chain.ts";
import { field } from "../../engine/runtime/field.ts";
import { agentsOf, controlledAgentsOf, type Game } from "../../engine/runtime/game.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { evaluateOr } from "../../engine/script/frame.ts";
import { acceptKey, actionFor, canChoose, declineKey, needsConfirming, type WidgetInput } from "../screens/choosing.ts";
import { findChoices, type RootedLayout, withKey } from "../screens/finding.ts";
import type { WidgetInstance } from "../screens/instances.ts";
import { PLAYER_SCREENS, panelLayoutsOf } from "../screens/panels.ts";
import { menus } from "./menu.ts";
import { layoutsOf, type MenuPage, type Offered, pageOf } from "./page.ts";

const browsing = defineComponent("browsing", {
  about: "The agent's player has a menu open. Detach this to close it.",
  state: {
    menu: field.ref("menus", "Which menu."),
    host: field.agent("Who opened it."),
    confirming: field.text("The key of the line or widget whose `confirm` is waiting for an answer, if any.", {
      readOnly: true,
    }),
  },
});

const toolbar = defineComponent("toolbar", {
  about: "Its player has a menu's lines as buttons along the bottom of the screen, while no other menu is open.",
  state: { menu: field.ref("menus", "Which menu. Its `self` and `user` are both this agent.") },
});

function openMenuFor(user: Agent): Offered | undefined {
  const state = user.get(browsing)?.state;
  const host = presentOrNull(state?.host);
  if (!host || !state?.menu) return undefined;
  const { menu, confirming } = state;
  const onlyToConfirm = confirming !== "" && host === user && menu === user.get(toolbar)?.state.menu;
  return { menu, host, confirming, onlyToConfirm };
}

function toolbarMenuFor(user: Agent): Offered | undefined {
  const menu = user.get(toolbar)?.state.menu;
  return menu && !openMenuFor(user) ? { menu, host: user, confirming: "", onlyToConfirm: false } : undefined;
}

function show(user: Agent, menu: string, host: Agent, confirming = ""): void {
  attach(user, browsing, { state: { menu, host, confirming } });
}

function withdrawQuestion(user: Agent, { menu, host, confirming, onlyToConfirm }: Offered): void {
  if (onlyToConfirm) detach(user, browsing);
  else if (confirming) show(user, menu, host);
}

function pageFor(offered: Offered | undefined, user: Agent): MenuPage | undefined {
  return offered && pageOf(offered, user);
}

/** The menu that an agent's player has open, if any. It may have been opened for their character or for what it controls. */
export function menuOf(player: Agent): MenuPage | undefined {
  const user = controlChainOf(player).find(openMenuFor) ?? player;
  return pageFor(openMenuFor(user), user);
}

export function toolbarOf(user: Agent): MenuPage | undefined {
  return pageFor(toolbarMenuFor(user), user);
}

export function hasToolbar(user: Agent): boolean {
  return toolbarMenuFor(user) !== undefined;
}

export function isBrowsing(player: Agent): boolean {
  return controlChainOf(player).some(openMenuFor);
}

/** The key of the line or widget that a bot would choose in its open menu, or else in its toolbar. */
export function mostAppealing(user: Agent): string | undefined {
  const offered = openMenuFor(user) ?? toolbarMenuFor(user);
  const choices = findChoices(offered ? layoutsOf(offered, user) : [], { wantsWidget: (_, { keys }) => !!keys.appeal });
  const rated = choices.map((choice) => ({
    key: choice.key,
    appeal: evaluateOr((frame) => (canChoose(choice) && choice.widget.keys.appeal?.(frame)) || 0, choice.frame, 0),
  }));
  const wanted = rated.filter(({ appeal }) => appeal > 0);
  const best = minBy(wanted, ({ appeal }) => -appeal)?.key;
  return best && best === offered?.confirming ? acceptKey(best) : best;
}

/** Finds the action that an input names in these layouts. */
function findAction(layouts: readonly RootedLayout[], input: WidgetInput): [WidgetInstance, () => void] | undefined {
  for (const choice of findChoices(layouts, withKey(input.key))) {
    // The widget's `let` values were read outside the tick's register of copies, and its action must not change them.
    choice.frame.world.game.budget.privateCopies.clear();
    const run = actionFor(choice, input);
    if (run) return [choice, run];
  }
  return undefined;
}

/** Returns whether the agent's open menu or toolbar had such a thing to choose. */
function chooseInMenu(user: Agent, input: WidgetInput): boolean {
  const { key } = input;
  const offered = openMenuFor(user) ?? toolbarMenuFor(user);
  if (!offered) return false;
  const { menu, host, confirming } = offered;
  if (confirming !== "" && key === declineKey(confirming)) {
    withdrawQuestion(user, offered);
    return true;
  }
  const accepts = confirming !== "" && key === acceptKey(confirming);
  const found = findAction(layoutsOf(offered, user), accepts ? { ...input, key: confirming } : input);
  if (!found) return false;
  const [chosen, run] = found;
  if (key === chosen.key && (key === confirming || needsConfirming(chosen))) {
    show(user, menu, host, key);
  } else {
    if (chosen.widget.closesMenu) detach(user, browsing);
    else withdrawQuestion(user, offered);
    run();
  }
  return true;
}

/**
 * The game does not know whether a player has the inventory or the map open, so their panels take input whenever no
 * menu covers them.
 */
function applyInput(game: Game, input: WidgetInput): void {
  const { seat } = input;
  for (const user of agentsOf(game, seat).flatMap(controlChainOf)) if (chooseInMenu(user, input)) return;
  if (agentsOf(game, seat).some(isBrowsing)) return;
  const layouts = controlledAgentsOf(game, seat).flatMap((user) =>
    PLAYER_SCREENS.flatMap((screen) => panelLayoutsOf(screen, user)),
  );
  findAction(layouts, input)?.[1]();
}

const row = field.text("The key of the line or the widget.");

export const choose = defineCommand("choose", { row }, (game, seat, { row: key }) => applyInput(game, { seat, key }));

export const setValue = defineCommand(
  "set_value",
  { row, value: field.number("The number of a slider, or 0 or 1 for a switch.") },
  (game, seat, { row: key, value }) => applyInput(game, { seat, key, value }),
);

export const enterText = defineCommand(
  "enter_text",
  { row, text: field.text("What was typed.") },
  (game, seat, { row: key, text }) => applyInput(game, { seat, key, value: text }),
);

export const closeMenu = defineCommand("close_menu", {}, (game, seat) => {
  for (const user of agentsOf(game, seat).flatMap(controlChainOf)) detach(user, browsing);
});

export const backOut = defineCommand("back_out", {}, (game, seat) => {
  for (const user of agentsOf(game, seat).flatMap(controlChainOf)) {
    const open = openMenuFor(user);
    const menu = open && game.content.get(menus, open.menu).back;
    if (open?.confirming) withdrawQuestion(user, open);
    else if (menu) show(user, menu, open.host);
    else detach(user, browsing);
  }
});

export const menusFeature: Feature = {
  sections: [menus],
  components: [browsing, toolbar],
  commands: [choose, setValue, enterText, closeMenu, backOut],
  actions: [
    defineAction("open", {
      about: "Shows a menu to an agent's player.",
      takes: {
        menu: argumentField.name("menus", "Which menu."),
        to: argumentField.agentOrSelf("Whose player sees it."),
      },
      run: ({ menu, to }, { self }) => show(to, menu, self),
    }),
  ],
  evaluateDisplay(_, players) {
    for (const player of players) {
      menuOf(player);
      toolbarOf(player);
    }
  },
};
