import type { ComponentChildren } from "preact";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { cellsUsedBy, inventory } from "../../../features/items/item.ts";
import { words } from "../../i18n/page-language.ts";
import { BackKey } from "../../widgets/back-key.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";

/** The capacity gauge has dividing lines only up to this many cells. */
const MAX_RULED_CELLS = 48;

interface InventoryProps {
  readonly player: Agent;
  /** The label of the key that closes the inventory. */
  readonly closeKey: string;
  /** The panels of content, which show everything that the player carries. */
  readonly children: ComponentChildren;
  onClose(): void;
}

/** The frame of the inventory: its title, the gauge of its capacity and the way out. */
export function InventoryScreen({ player, closeKey, children, onClose }: InventoryProps) {
  const [used, budget] = [cellsUsedBy(player), player.get(inventory)?.settings.cells ?? 0];
  const gauge = {
    "--filled": `${budget > 0 ? Math.min(100, (100 * used) / budget) : 0}%`,
    "--cells": budget > 0 && budget <= MAX_RULED_CELLS ? budget : 1,
  };
  return (
    <Panel
      kind="inventory"
      title={words.say("inventory-title")}
      aside={words.say("inventory-budget", { used, budget })}
      onBack={onClose}
    >
      <div class={used < budget ? "budget" : "budget full"} style={gauge} />
      {children}
      <footer>
        <span class="small">{words.say("inventory-running")}</span>
        <button type="button" onClick={onClose}>
          {words.say("menu-close")} <BackKey label={closeKey} />
        </button>
      </footer>
    </Panel>
  );
}
