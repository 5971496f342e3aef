import { minBy } from "../../engine/core/order.ts";
import { type Agent, presentOrNull } from "../../engine/runtime/agent.ts";
import { attach, detach } from "../../engine/runtime/attach.ts";
import { defineCommand } from "../../engine/runtime/command.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { controlChainOf } from "../../engine/runtime/control-chain.ts";
import { field } from "../../engine/runtime/field.ts";
import { agentsOf } from "../../engine/runtime/game.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { runProgram } from "../../engine/script/actions/program.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { canChoose, type MenuPage, type MenuRow, menus, needsConfirming, rowsOf } from "./menu.ts";
import { acceptKey, declineKey, type Offered, pageOf } from "./page.ts";

const browsing = defineComponent("browsing", {
  about: "The agent's player has a menu open. Detach this to close it.",
  state: {
    menu: field.ref("menus", "Which menu."),
    host: field.agent("Who opened it."),
    confirming: field.text("The key of the line whose `confirm` is waiting for an answer, if any.", { readOnly: true }),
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
  return offered && readWithoutEffects(user.world, () => pageOf(offered, user), undefined);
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

/** The rows that can be chosen in the user's open menu, or else in the user's toolbar. */
function choicesFor(user: Agent): MenuRow[] {
  const offered = openMenuFor(user) ?? toolbarMenuFor(user);
  return offered ? rowsOf(user.world.game.content.get(menus, offered.menu), offered.host, user).filter(canChoose) : [];
}

/** The key of the row that a bot would choose. */
export function mostAppealing(user: Agent): string | undefined {
  const appealOf = ({ item, frame }: MenuRow) => item.appeal?.(frame) ?? 0;
  const best = minBy(
    choicesFor(user).filter((row) => appealOf(row) > 0),
    (row) => -appealOf(row),
  )?.key;
  return best && best === openMenuFor(user)?.confirming ? acceptKey(best) : best;
}

/** Returns whether the agent had such a row to choose. */
function chooseRow(user: Agent, key: string): boolean {
  const offered = openMenuFor(user) ?? toolbarMenuFor(user);
  if (!offered) return false;
  const { menu, host, confirming } = offered;
  if (confirming !== "" && key === declineKey(confirming)) {
    withdrawQuestion(user, offered);
    return true;
  }
  const accepts = confirming !== "" && key === acceptKey(confirming);
  const chosen = choicesFor(user).find((row) => row.key === (accepts ? confirming : key));
  if (!chosen?.item.do) return false;
  if (!accepts && (key === confirming || needsConfirming(chosen))) {
    show(user, menu, host, key);
  } else {
    if (chosen.item.stay) withdrawQuestion(user, offered);
    else detach(user, browsing);
    runProgram(chosen.item.do, chosen.frame);
  }
  return true;
}

export const choose = defineCommand("choose", { row: field.text("The key of the row.") }, (game, seat, { row }) => {
  for (const user of agentsOf(game, seat).flatMap(controlChainOf)) if (chooseRow(user, row)) return;
});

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
  commands: [choose, closeMenu, backOut],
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
