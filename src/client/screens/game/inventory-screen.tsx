import type { ComponentChildren } from "preact";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { cellsUsedBy, heldBy, inOffHand, inventory, item, itemsOf } from "../../../features/items/item.ts";
import { detailsOf } from "../../../features/looks/details.ts";
import { words } from "../../i18n/page-language.ts";
import { BackKey } from "../../widgets/back-key.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { MessageButton } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";

/** The capacity gauge has dividing lines only up to this many cells. */
const MAX_RULED_CELLS = 48;

interface InventoryProps {
  readonly player: Agent;
  /** The label of the key that closes the inventory. */
  readonly closeKey: string;
  /** The panels that content adds. */
  readonly children: ComponentChildren;
  onWield(thing: Agent): void;
  onDrop(thing: Agent): void;
  onClose(): void;
}

export function InventoryScreen({ player, closeKey, children, onWield, onDrop, onClose }: InventoryProps) {
  const [used, budget] = [cellsUsedBy(player), player.get(inventory)?.settings.cells ?? 0];
  const spare = inOffHand(player);
  const things = itemsOf(player).sort((a, b) => Number(b === spare) - Number(a === spare));
  const rowFor = (thing: Agent) => {
    const name = words.phrase(thing.definition.name);
    const held = thing === heldBy(player);
    return (
      <li key={thing.id} class={held ? "thing held" : thing === spare ? "thing spare" : "thing"} aria-label={name}>
        <Icon thing={thing} />
        <span class="label">
          <span class="head">
            {name}
            {thing === spare && <span class="small tag">{words.say("inventory-off-hand")}</span>}
            <span class="small cost">{words.say("inventory-cells", { cells: thing.need(item).settings.cells })}</span>
            {detailsOf(thing).map((detail) => (
              <span class="small detail" key={detail.id}>
                {words.phrase(detail)}
              </span>
            ))}
          </span>
          <span class="small">{words.phrase(thing.definition.about)}</span>
        </span>
        <button type="button" class="wield" aria-pressed={held} onClick={() => onWield(thing)}>
          {words.say(held ? "inventory-held" : "inventory-wield")}
        </button>
        <MessageButton message="inventory-drop" onClick={() => onDrop(thing)} />
      </li>
    );
  };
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
      {things.length > 0 ? <ul class="rows">{things.map(rowFor)}</ul> : <p>{words.say("inventory-empty")}</p>}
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
