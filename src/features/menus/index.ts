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
import { type MenuPage, menus, pageOf, type Row, rowsOf } from "./menu.ts";

const browsing = defineComponent("browsing", {
  about: "The agent's player has a menu open. Detach this to close it.",
  state: { menu: field.ref("menus", "Which menu."), host: field.agent("Who opened it.") },
});

function openFor(user: Agent): { menu: string; host: Agent } | undefined {
  const state = user.get(browsing)?.state;
  const host = present(state?.host);
  return host && state?.menu ? { menu: state.menu, host } : undefined;
}

/** The menu that an agent's player has open, if any. */
export function menuOf(user: Agent): MenuPage | undefined {
  const open = openFor(user);
  return open && peek(user.world, () => pageOf(open.menu, open.host, user), undefined);
}

export function isBrowsing(user: Agent): boolean {
  return openFor(user) !== undefined;
}

/** The key of the row that a bot would choose from its open menu. */
export function mostAppealing(user: Agent): string | undefined {
  const open = openFor(user);
  const rows = open ? rowsOf(user.world.game.content.get(menus, open.menu), open.host, user) : [];
  const appealOf = ({ item, frame }: Row) => (item.do && item.appeal?.(frame)) ?? 0;
  return least(
    rows.filter((row) => appealOf(row) > 0),
    (row) => -appealOf(row),
  )?.key;
}

export const choose = defineCommand("choose", { row: field.text("The key of the row.") }, (game, seat, { row }) => {
  for (const user of agentsOf(game, seat)) {
    const open = openFor(user);
    const chosen = open && rowsOf(game.content.get(menus, open.menu), open.host, user).find(({ key }) => key === row);
    if (!chosen?.item.do) continue;
    if (!chosen.item.stay) detach(user, browsing);
    run(chosen.item.do, chosen.frame);
    return;
  }
});

export const closeMenu = defineCommand("close_menu", {}, (game, seat) => {
  for (const user of agentsOf(game, seat)) detach(user, browsing);
});

export const menusFeature: Feature = {
  sections: [menus],
  components: [browsing],
  commands: [choose, closeMenu],
  actions: [
    defineAction("open", {
      about: "Shows a menu to an agent's player.",
      takes: { menu: given.name("menus", "Which menu."), to: given.agentOrSelf("Whose player sees it.") },
      run: ({ menu, to }, { self }) => attach(to, browsing, { state: { menu, host: self } }),
    }),
  ],
};
