// A menu and a panel with random rules, and the keys by which intents reach their widgets.
import fc from "fast-check";
import { acceptKey, declineKey, secondaryKey } from "../../../src/features/screens/choosing.ts";
import { widgetKey } from "../../../src/features/screens/instances.ts";
import { instant, keys } from "./actions.ts";
import { anyOf, filled } from "./expressions.ts";

/** A screen has no `this`, so its actions use the campaign's `scratch`, as a procedure's do. */
const doing = (amount: string) =>
  instant.map((actions) =>
    filled(filled(filled(actions, "THAT", "user"), "AMOUNT", amount), "this.", "campaign.scratch."),
  );

const condition = anyOf(["campaign.scratch.tally < 4", "not campaign.scratch.lit", "takes_input(user)"]);
const words = fc.constant("Tally ${campaign.scratch.tally}");
const fixed = (values: object) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, fc.constant(value)]));

const pressed = (more: Record<string, fc.Arbitrary<unknown>>) =>
  keys(
    {
      ...fixed({ in: "range(3)", as: "cell", index_as: "place", let: { sum: "cell + place" } }),
      label: words,
      do: doing("sum"),
    },
    {
      when: condition,
      enabled: condition,
      stay: fc.boolean(),
      appeal: fc.nat(2),
      refusals: keys({ one: keys({ when: condition, text: words }) }),
      secondary: keys({ label: words, do: doing("cell") }, { enabled: condition }),
      ...more,
    },
  );

const confirm = keys({ question: words, detail: words, decline: words }, { when: condition, accept: words });

const inputs = {
  dial: keys({ ...fixed({ slider: "campaign.scratch.tally", min: 1, max: 9, step: 2 }), do: doing("value") }),
  lever: keys({ ...fixed({ switch: "campaign.scratch.lit" }), do: doing("(value ? 1 : 0)") }),
  word: fc.constant({ field: "${campaign.scratch.note}", do: [{ set: { "campaign.scratch.note": "${value}" } }] }),
};

export const menus = keys({
  desk: keys({
    title: words,
    layout: keys({ cell: pressed({ confirm }), shelf: fc.constant({ grid: {} }), ...inputs }),
    items: keys({ cell: pressed({ confirm, into: fc.constant("shelf") }) }),
  }),
});

export const panels = keys({
  pocket: keys({ screen: anyOf(["inventory", "map"]), layout: keys({ cell: pressed({}), ...inputs }) }),
});

const parent = anyOf(["layout", "items", "rules:pocket"]);

export const pressKey: fc.Arbitrary<string> = fc
  .tuple(parent, fc.nat(2), fc.constantFrom(String, String, secondaryKey, acceptKey, declineKey))
  .map(([within, cell, variant]) => variant(widgetKey(within, "cell", cell)));

export const inputKey: fc.Arbitrary<string> = fc
  .tuple(parent, anyOf(Object.keys(inputs)))
  .map(([within, name]) => widgetKey(within, name, null));
