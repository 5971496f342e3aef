import { Agent } from "../../engine/runtime/agent.ts";
import { type Phrase, Types } from "../../engine/runtime/value.ts";
import { ContentError, didYouMean, MissingNameError } from "../../engine/script/content-error.ts";
import type { Feature, Section } from "../../engine/script/feature.ts";
import { createFrame, readWithoutEffects } from "../../engine/script/frame.ts";
import { optional, record } from "../../engine/script/shapes/record.ts";
import { boolean, number, oneOf, text } from "../../engine/script/shapes/scalars.ts";
import {
  amount,
  colorFormula,
  condition,
  formula,
  phraseFormula,
  viewOnly,
} from "../../engine/script/shapes/scripts.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { MAX_WIDGETS } from "../screens/instances.ts";
import { checkLayoutFor } from "../screens/panels.ts";
import { LayoutEvaluator } from "../screens/show.ts";
import type { ShownWidget } from "../screens/shown-widget.ts";
import { layout } from "../screens/widget.ts";
import { imageFormula } from "../screens/widget-kinds.ts";
import { frameFor, itemsOf, localMembers, readLocals, type WidgetLocals } from "../screens/widget-locals.ts";
import { dialogue, showDialogue } from "./dialogue.ts";

export const HUD_SLOTS = ["top_left", "top", "top_right", "center", "bottom_left", "bottom", "bottom_right"] as const;

/** How many items of an `in` are shown in a slot. */
const MAX_REPEATS = 24;
const BUTTONS: readonly string[] = ["interact", "use", "throw", "drop", "sneak", "sprint"];

const control = refine(text, (name, { at }, { linker }) => {
  if (BUTTONS.includes(name)) return name;
  const inputs = linker.names.visible("inputs", at.pack);
  if (!name.includes(":") && !inputs.includes(name))
    throw new ContentError(at, `There is no button or input \`${name}\`.${didYouMean(name, [...BUTTONS, ...inputs])}`);
  return linker.names.resolve("inputs", name, at);
});

const entry = record({
  slot: optional(oneOf(HUD_SLOTS), "Where on the screen it goes."),
  over: optional(
    formula<Agent | null>(Types.agent),
    "In place of `slot`: the agent above which it floats, while the player can see that agent.",
  ),
  ...localMembers,
  order: optional(number(), "Lower comes first in its slot.", 0),
  when: optional(condition, "It shows only while this holds."),
  text: optional(phraseFormula, "What it says."),
  small: optional(boolean, "Its text is small.", false),
  key: optional(
    control,
    "The key that is shown before its text: `interact`, `use`, `throw`, `drop`, `sneak`, `sprint` or an input's.",
  ),
  bar: optional(amount, "How full its bar is, from 0 to 1."),
  color: optional(colorFormula, "Its colour. It may have `${...}`.", () => 0xdfe8ff),
  image: optional(imageFormula, "One of `images`, which is shown above its text."),
  layout: optional(layout, "Widgets, by any name, which are shown beneath its text and its bar.", []),
});

type HudEntry = ReturnType<typeof entry.from> & { readonly locals: WidgetLocals };

const shape: Shape<HudEntry> = viewOnly({
  ...entry,
  from(node, outer) {
    const [locals, scope] = readLocals(node, outer);
    const read = entry.from(node, scope);
    if (!read.slot === !read.over)
      throw new MissingNameError(node.keyAt, "slot", "This needs either `slot` or `over`, which says where it goes.");
    checkLayoutFor("hud", read.layout);
    return { ...read, locals };
  },
});

export const hud: Section<HudEntry> = {
  name: "hud",
  about: "Lines, bars, images and layouts on a player's screen. `self` is the agent that the player is in.",
  shape,
  displayOnly: true,
};

export interface HudLine {
  readonly id: string;
  /** A line has either a slot, or an agent that it floats above. The view hides it while that agent is unseen. */
  readonly slot: (typeof HUD_SLOTS)[number] | undefined;
  readonly over: Agent | undefined;
  readonly text: Phrase | undefined;
  readonly small: boolean;
  /** The name of a button, or the full name of an input. */
  readonly key: string | undefined;
  readonly bar: number | undefined;
  readonly color: number;
  /** A full name in the section `images`. */
  readonly image: string | undefined;
  readonly layout: readonly ShownWidget[];
}

function linesOf(name: string, entry: HudEntry, player: Agent): HudLine[] {
  const { locals, slot, when, small, key } = entry;
  const outer = createFrame(player);
  const items = itemsOf(locals, outer).slice(0, slot ? MAX_REPEATS : MAX_WIDGETS);
  const lines: HudLine[] = [];
  let evaluator: LayoutEvaluator | undefined;
  items.forEach((item, index) => {
    const frame = frameFor(locals, outer, item, index);
    if (when && !when(frame)) return;
    const over = entry.over?.(frame);
    if (over === null) return;
    const id = `${name}/${item instanceof Agent && over ? `agent${item.id}` : index}`;
    evaluator ??= new LayoutEvaluator();
    lines.push({
      id,
      slot,
      over,
      text: entry.text?.(frame),
      small,
      key,
      bar: entry.bar?.(frame),
      color: entry.color(frame),
      image: entry.image?.(frame) ?? undefined,
      layout: evaluator.showAll(entry.layout, { key: id, frame }),
    });
  });
  return lines;
}

/** What the player of an agent is shown now, in order. With `only`, just the entries that have that key are evaluated. */
export function hudOf(player: Agent, only?: "slot" | "over"): HudLine[] {
  const { world } = player;
  const shown: { order: number; lines: HudLine[] }[] = [];
  for (const [name, entry] of world.game.content.all(hud)) {
    if (only && !entry[only]) continue;
    const lines = readWithoutEffects(world, () => linesOf(name, entry, player), []);
    if (lines.length > 0) shown.push({ order: entry.order, lines });
  }
  return shown.sort((a, b) => a.order - b.order).flatMap(({ lines }) => lines);
}

export const hudFeature: Feature = {
  sections: [hud],
  components: [dialogue],
  actions: [showDialogue],
  evaluateDisplay: (_, players) => players.forEach((player) => void hudOf(player)),
};
