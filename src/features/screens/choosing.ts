// What a player's command does with the widget that it names.
import { KEPT_DECIMALS, roundedTo } from "../../engine/core/decimals.ts";
import { clamp } from "../../engine/core/point.ts";
import { sanitiseText } from "../../engine/core/sanitise-text.ts";
import { runProgram } from "../../engine/script/actions/program.ts";
import { trackChat } from "../signals/stored-chat.ts";
import { isEnabled } from "./choice.ts";
import type { WidgetInstance } from "./instances.ts";
import { isInputKind } from "./widget-kinds.ts";

/** A player's use of a widget. `value` is the number of a slider, 0 or 1 for a switch, or the text of a field. */
export interface WidgetInput {
  readonly seat: number;
  readonly key: string;
  readonly value?: number | string;
}

/** The key of a widget's second action. */
export function secondaryKey(key: string): string {
  return `${key}/secondary`;
}

/** The key of the answer that confirms the choice with this key. */
export function acceptKey(key: string): string {
  return `${key}/accept`;
}

/** The key of the answer that leaves the choice unmade. */
export function declineKey(key: string): string {
  return `${key}/decline`;
}

export function canChoose({ widget, frame }: WidgetInstance): boolean {
  return widget.action !== undefined && isEnabled(widget.keys, frame);
}

export function needsConfirming({ widget: { keys }, frame }: WidgetInstance): boolean {
  return keys.confirm !== undefined && (keys.confirm.when?.(frame) ?? true);
}

export function sliderRangeOf({ widget: { keys }, frame }: WidgetInstance): Record<"min" | "max" | "step", number> {
  const min = keys.min?.(frame) ?? 0;
  const max = Math.max(min, keys.max?.(frame) ?? 1);
  const step = keys.step?.(frame) ?? 0;
  return { min, max, step: step > 0 ? step : keys.max === undefined || max <= 1 ? 0.05 : 1 };
}

/** Another player's page may send any value, so it is fitted to the input. It is undefined if it is of the wrong type. */
function fitted(instance: WidgetInstance, value: WidgetInput["value"]): number | string | boolean | undefined {
  const { kind, keys } = instance.widget;
  if (kind === "field") return typeof value === "string" ? sanitiseText(value, keys.max_length as number) : undefined;
  if (typeof value !== "number") return undefined;
  if (kind === "switch") return value !== 0;
  const { min, max, step } = sliderRangeOf(instance);
  return clamp(roundedTo(KEPT_DECIMALS, min + Math.round((clamp(value, min, max) - min) / step) * step), min, max);
}

/** Returns a function that runs the action which the input names, if that is an action of this widget and can be chosen. */
export function actionFor(instance: WidgetInstance, { seat, key, value }: WidgetInput): (() => void) | undefined {
  const { widget, frame } = instance;
  const { secondary } = widget.keys;
  if (secondary && key === secondaryKey(instance.key))
    return (secondary.enabled?.(frame) ?? true) ? () => runProgram(secondary.do, frame) : undefined;
  if (key !== instance.key || !widget.action || !canChoose(instance)) return undefined;
  const { program, valueSlot } = widget.action;
  if (!isInputKind(widget.kind)) return () => runProgram(program, frame);
  const given = fitted(instance, value);
  if (given === undefined || valueSlot === undefined) return undefined;
  frame.locals[valueSlot] = given;
  const run = () => runProgram(program, frame);
  // What a player types is tracked like chat, so that shared saves and recordings can leave it out.
  return typeof given === "string" ? () => trackChat(frame.world.game, seat, given, run) : run;
}
