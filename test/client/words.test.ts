import fc from "fast-check";
import { expect, test } from "vitest";
import { Localizer } from "../../src/client/i18n/localizer.ts";
import { verbatim } from "../../src/engine/script/phrase.ts";
import { DEFAULT_BINDINGS } from "../../src/features/controls/default-bindings.ts";

test("whatever a mod writes is shown as it was written", () => {
  const syntax = fc.constantFrom(
    "{",
    "}",
    '"',
    "\\",
    "\n",
    " ",
    "$v0",
    "-term",
    "#",
    "*[a]",
    "=",
    "\\u0041",
    "é",
    "🚀",
  );
  const text = fc.oneof(fc.string({ unit: syntax }), fc.string({ unit: "grapheme" }));
  fc.assert(
    fc.property(text, text, text, text, (name, before, value, after) => {
      const id = `mod:${name}`;
      const words = new Localizer(new Map([[id, [before, after]]]));
      expect(words.phrase({ id, values: [value] })).toBe(before + value + after);
    }),
  );
});

test("phrases nest, and their numbers are formatted", () => {
  const words = new Localizer(new Map(Object.entries({ "a:b": ["", ": ", " cr"], a_b: ["Gold"] })));
  expect(words.phrase({ id: "a:b", values: [{ id: "a_b", values: [] }, 1200] })).toBe("Gold: 1,200 cr");
  expect(words.phrase({ id: "a:b", values: [verbatim("{ $x }"), -0] })).toBe("{ $x }: 0 cr");
  expect(words.phrase({ id: "", values: [] })).toBe("");
});

test("the client's own words have plurals, and a name for every action", () => {
  const words = new Localizer();
  expect([1, 2].map((count) => words.say("mods-entry-left-out", { count, name: "A" }))).toEqual([
    "Left out: A. See why.",
    "2 mods are left out. See why.",
  ]);
  expect(Object.keys(DEFAULT_BINDINGS).filter((action) => !words.hasMessage(`action-${action}`))).toEqual([]);
});
