// Modifiers change number and duration settings. Each result is written into `component.settings` whenever something
// that it depends on changes, so reading a setting costs nothing extra. Results are derived, and are never saved.
import { clamp } from "../core/point.ts";
import type { Agent } from "./agent.ts";
import type { AnyComponentType, Component, ComponentSettings } from "./component.ts";
import type { Field } from "./field.ts";
import { faulted } from "./game.ts";
import { ScriptError } from "./script-error.ts";
import { RUNTIME_LIMITS } from "./work-budget.ts";

/** A setting reads as `(base + every add) × (1 + every share) × every multiply`. */
export interface ModifierAmounts {
  readonly add: number;
  readonly share: number;
  readonly multiply: number;
}

/** One entry of a component's `modifies`. */
export interface Modifier {
  readonly target: AnyComponentType;
  readonly setting: string;
  readonly scope: "self" | "holder";
  /** With the scope `holder`, the modifier applies only while its agent is carried in this slot. */
  readonly slot: string | undefined;
  /** The modifier applies only to an agent that has this component. */
  readonly having: AnyComponentType | undefined;
  /** The target's current value moves by as much as this modifier moves the maximum. */
  readonly shiftsCurrent: boolean;
  /** The `FILE:LINE` where the modifier is written. */
  readonly where: string;
  /** Reads only the state and the unmodified settings of the component that has the modifier. */
  amountsOf(source: Component): ModifierAmounts;
}

/** A modifier that applies to an agent now, with its amounts. */
export interface ActiveModifier extends ModifierAmounts {
  readonly modifier: Modifier;
}

/** Sorting makes the rounding, and so the result, independent of the order in which the modifiers came. */
function sorted(active: readonly ActiveModifier[], amount: keyof ModifierAmounts): number[] {
  return active.map((one) => one[amount]).sort((a, b) => a - b);
}

function finite(value: number): number {
  return clamp(value, -Number.MAX_VALUE, Number.MAX_VALUE);
}

function modifiedValue(
  type: AnyComponentType,
  base: ComponentSettings,
  name: string,
  all: readonly ActiveModifier[],
): number {
  const active = all.filter(({ modifier }) => modifier.target === type && modifier.setting === name);
  const { min = -Infinity, max = Infinity } = type.settings.get(name) as Field;
  const sum = (total: number, amount: number) => finite(total + amount);
  const added = sorted(active, "add").reduce(sum, base[name] as number);
  const factors = [sorted(active, "share").reduce(sum, 1), ...sorted(active, "multiply")];
  const result = factors.reduce((product, factor) => finite(product * factor), added);
  return clamp(result, min, max);
}

/** Applies an agent's modifiers to a component's base settings. Returns `base` itself if no modifier applies. */
export function withModifiers(
  { modifiers }: Agent,
  type: AnyComponentType,
  base: ComponentSettings,
): ComponentSettings {
  if (modifiers.length === 0) return base;
  const names = new Set(modifiers.flatMap(({ modifier }) => (modifier.target === type ? [modifier.setting] : [])));
  if (names.size === 0) return base;
  const settings = { ...base };
  for (const name of names) settings[name] = modifiedValue(type, base, name, modifiers);
  return settings;
}

function appliesTo(agent: Agent, { scope, slot, having }: Modifier, source: Agent): boolean {
  if (having && !agent.has(having)) return false;
  return source === agent ? scope === "self" : scope === "holder" && (slot === undefined || slot === source.slot);
}

/** Lists the modifiers that apply to an agent. A modifier whose expression throws a `ScriptError` is skipped. */
function activeOn(agent: Agent, onFault?: (fault: ScriptError) => void): ActiveModifier[] {
  const { budget } = agent.world.game;
  const active: ActiveModifier[] = [];
  for (const source of [agent, ...agent.carried]) {
    for (const index of source.archetype.modifierIndexes) {
      const component = source.components[index] as Component;
      if (component.holds.length === 0) continue;
      for (const modifier of component.type.modifiers) {
        if (!appliesTo(agent, modifier, source)) continue;
        try {
          budget.spend(1);
          active.push({ modifier, ...modifier.amountsOf(component) });
        } catch (error) {
          if (!(error instanceof ScriptError)) throw error;
          error.where ??= modifier.where;
          onFault?.(error);
        }
      }
    }
  }
  return active;
}

/**
 * Recomputes `agent.modifiers`. The tick's budget is charged afterwards and cannot interrupt this, because half-updated
 * settings would differ from those of a restored copy of the game.
 */
function collectModifiers(agent: Agent, onFault?: (fault: ScriptError) => void): void {
  const { budget } = agent.world.game;
  agent.modifiers = budget.withAllowance(RUNTIME_LIMITS.modifierWork, "the modifiers of one agent", () =>
    activeOn(agent, onFault),
  );
  budget.charge(agent.carried.length >> 4);
}

/** Applies modifiers to an agent that is being created or restored. No hook runs, and no script error is reported. */
export function initModifiers(agent: Agent): void {
  if (
    agent.archetype.modifierIndexes.length === 0 &&
    !agent.carried.some(({ archetype }) => archetype.modifierIndexes.length > 0)
  )
    return;
  collectModifiers(agent);
  for (const component of agent.components) component.settings = withModifiers(agent, component.type, component.base);
}

/** How far the modifiers with `shiftsCurrent` have moved a setting since `earlier` was collected. */
function shiftOf({ self, type, base, settings }: Component, name: string, earlier: readonly ActiveModifier[]): number {
  const unshifted = [
    ...self.modifiers.filter(({ modifier }) => !modifier.shiftsCurrent),
    ...earlier.filter(({ modifier }) => modifier.shiftsCurrent),
  ];
  return (settings[name] as number) - modifiedValue(type, base, name, unshifted);
}

/** Brings an agent's settings up to date with its modifiers, and tells the components whose settings have changed. */
export function updateModifiers(agent: Agent): void {
  const { game } = agent.world;
  const earlier = agent.modifiers;
  collectModifiers(agent, (fault) => game.publish(faulted, fault.report));
  for (const target of new Set([...earlier, ...agent.modifiers].map(({ modifier }) => modifier.target))) {
    const component = agent.get(target) as Component | undefined;
    if (!component || component.holds.length === 0) continue;
    const { type, base, settings: before } = component;
    const settings = withModifiers(agent, type, base);
    if (Object.keys(settings).every((name) => settings[name] === before[name])) continue;
    component.settings = settings;
    const { maximum } = type;
    maximum?.moved(component, before[maximum.setting] as number, shiftOf(component, maximum.setting, earlier));
    // A scripted component's hook only updates its own modifiers, which do not read modified settings.
    if (!type.scripted) type.changed?.(component);
  }
}

/** Call this when a component is attached, detached or changed, to update the agents that its modifiers affect. */
export function updateModifiedBy({ self, type }: Component): void {
  if (self.life === "gone") return;
  if (type.modifiers.some(({ scope }) => scope === "self")) updateModifiers(self);
  if (self.holder && type.modifiers.some(({ scope }) => scope === "holder")) updateModifiers(self.holder);
}

/**
 * Call this when a component is attached or detached. It may have modifiers of its own, or be named in another
 * modifier's `having`.
 */
export function updateModifiersAround(component: Component): void {
  const { self, type } = component;
  if (type.modifiers.length > 0) updateModifiedBy(component);
  if (self.world.game.content.archetypes.modifierConditions.has(type)) updateModifiers(self);
}
