import { least } from "../../levels/cells.ts";
import { type Agent, present } from "../../runtime/agent.ts";
import { attach, detach } from "../../runtime/attach.ts";
import { defineCommand } from "../../runtime/command.ts";
import { defineComponent } from "../../runtime/component.ts";
import { field } from "../../runtime/field.ts";
import { agentsOf } from "../../runtime/game.ts";
import { defineAction } from "../../script/actions/action.ts";
import { given } from "../../script/actions/arguments.ts";
import { run } from "../../script/actions/program.ts";
import type { Feature } from "../../script/feature.ts";
import { peek } from "../../script/frame.ts";
import { canChoose, type MenuPage, menus, needsConfirming, type Row, rowsOf } from "./menu.ts";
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

function openFor(user: Agent): Offered | undefined {
  const state = user.get(browsing)?.state;
  const host = present(state?.host);
  if (!host || !state?.menu) return undefined;
  const { menu, confirming } = state;
  const onlyToConfirm = confirming !== "" && host === user && menu === user.get(toolbar)?.state.menu;
  return { menu, host, confirming, onlyToConfirm };
}

function barFor(user: Agent): Offered | undefined {
  const menu = user.get(toolbar)?.state.menu;
  return menu && !openFor(user) ? { menu, host: user, confirming: "", onlyToConfirm: false } : undefined;
}

function show(user: Agent, menu: string, host: Agent, confirming = ""): void {
  attach(user, browsing, { state: { menu, host, confirming } });
}

function withdrawQuestion(user: Agent, { menu, host, confirming, onlyToConfirm }: Offered): void {
  if (onlyToConfirm) detach(user, browsing);
  else if (confirming) show(user, menu, host);
}

function shown(offered: Offered | undefined, user: Agent): MenuPage | undefined {
  return offered && peek(user.world, () => pageOf(offered, user), undefined);
}

/** The menu that an agent's player has open, if any. */
export function menuOf(user: Agent): MenuPage | undefined {
  return shown(openFor(user), user);
}

export function toolbarOf(user: Agent): MenuPage | undefined {
  return shown(barFor(user), user);
}

export function hasToolbar(user: Agent): boolean {
  return barFor(user) !== undefined;
}

export function isBrowsing(user: Agent): boolean {
  return openFor(user) !== undefined;
}

/** The rows that can be chosen in the user's open menu, or else in the user's toolbar. */
function choicesFor(user: Agent): Row[] {
  const offered = openFor(user) ?? barFor(user);
  return offered ? rowsOf(user.world.game.content.get(menus, offered.menu), offered.host, user).filter(canChoose) : [];
}

/** The key of the row that a bot would choose. */
export function mostAppealing(user: Agent): string | undefined {
  const appealOf = ({ item, frame }: Row) => item.appeal?.(frame) ?? 0;
  const best = least(
    choicesFor(user).filter((row) => appealOf(row) > 0),
    (row) => -appealOf(row),
  )?.key;
  return best && best === openFor(user)?.confirming ? acceptKey(best) : best;
}

/** Returns whether the agent had such a row to choose. */
function chooseRow(user: Agent, key: string): boolean {
  const offered = openFor(user) ?? barFor(user);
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
    run(chosen.item.do, chosen.frame);
  }
  return true;
}

export const choose = defineCommand("choose", { row: field.text("The key of the row.") }, (game, seat, { row }) => {
  for (const user of agentsOf(game, seat)) if (chooseRow(user, row)) return;
});

export const closeMenu = defineCommand("close_menu", {}, (game, seat) => {
  for (const user of agentsOf(game, seat)) detach(user, browsing);
});

export const backOut = defineCommand("back_out", {}, (game, seat) => {
  for (const user of agentsOf(game, seat)) {
    const open = openFor(user);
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
      takes: { menu: given.name("menus", "Which menu."), to: given.agentOrSelf("Whose player sees it.") },
      run: ({ menu, to }, { self }) => show(to, menu, self),
    }),
  ],
};
