// The functions on text. A character is a Unicode code point, and no result depends on a locale.
import { lowerCase, upperCase } from "../../core/letter-case.ts";
import { bareName } from "../../core/names.ts";
import { field } from "../../runtime/field.ts";
import { Types, type Value } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import type { Formula, ScriptFrame } from "../frame.ts";
import { checkItemCount, checkTextLength, joinedText, spendOnCopying, spendOnVisiting } from "../size-limits.ts";
import { convert } from "./conversions.ts";
import { defineFunction, type FunctionType } from "./function.ts";
import { noteTextPieces } from "./text-trace.ts";
import { describeType, itemTypeOf } from "./typed-expression.ts";
import { valueAsText } from "./value-text.ts";

const TEXTS = field.list(field.text("")).type;
const DECIMAL_NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

export function charactersOf(frame: ScriptFrame, text: string): string[] {
  spendOnVisiting(frame, text.length);
  return [...text];
}

/** A search may compare the part at every position of the text, so it is charged for that. */
function spendOnSearching(frame: ScriptFrame, text: string, part: string): void {
  spendOnCopying(frame, text.length * Math.ceil(Math.min(part.length, text.length) / 16));
}

/** Where a part first is in a text, counted in characters, or else -1. */
export function indexOfPart(frame: ScriptFrame, text: string, part: string): number {
  spendOnSearching(frame, text, part);
  const index = text.indexOf(part);
  return index > 0 ? charactersOf(frame, text.slice(0, index)).length : index;
}

function split(frame: ScriptFrame, text: string, separator: string): string[] {
  if (separator === "") return charactersOf(frame, text);
  spendOnSearching(frame, text, separator);
  const parts = text.split(separator);
  spendOnVisiting(frame, parts.length);
  return parts;
}

function join(frame: ScriptFrame, parts: readonly string[], separator: string): string {
  checkTextLength(separator.length * (parts.length - 1));
  return joinedText(
    frame,
    parts.map((part, index) => (index > 0 ? separator + part : part)),
  );
}

/** Returns undefined unless the text is a finite number in decimal notation, with any spaces around it. */
function parseNumber(frame: ScriptFrame, text: string): number | undefined {
  spendOnVisiting(frame, text.length);
  const digits = text.trim();
  const value = DECIMAL_NUMBER.test(digits) ? Number(digits) + 0 : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

function textChange(name: string, about: string, change: (text: string) => string): FunctionType {
  return defineFunction(name, {
    about,
    takes: [field.text("text")],
    gives: Types.text,
    pure: true,
    run(frame, text) {
      frame.world.game.budget.spend(text.length);
      const changed = change(text);
      noteTextPieces(frame, text, [changed]);
      return changed;
    },
  });
}

function textTest(name: string, about: string, test: (text: string, part: string) => boolean): FunctionType {
  return defineFunction(name, {
    about,
    takes: [field.text("text"), field.text("part")],
    gives: Types.boolean,
    pure: true,
    run(frame, text, part) {
      spendOnCopying(frame, part.length);
      return test(text, part);
    },
  });
}

function nameFunction(name: string, about: string, nameOf: (id: string) => string): FunctionType {
  return {
    name,
    about,
    takes: ["definition"],
    pure: true,
    compile({ at }, { type, source, get }) {
      if (type.kind !== "ref")
        throw new ContentError(at, `\`${source}\` is ${describeType(type)}, but the name of a definition is wanted.`);
      return { type: Types.text, get: (frame) => nameOf((get(frame) as string | null) ?? "") };
    },
  };
}

export const textFunctions: readonly FunctionType[] = [
  textChange("lower", "A text with its Latin, Greek, Cyrillic and Armenian letters in lower case.", lowerCase),
  textChange("upper", "A text with its Latin, Greek, Cyrillic and Armenian letters in upper case.", upperCase),
  textChange("trim", "A text without the spaces at its start and its end.", (text) => text.trim()),
  textTest("starts_with", "Whether a text starts with a part.", (text, part) => text.startsWith(part)),
  textTest("ends_with", "Whether a text ends with a part.", (text, part) => text.endsWith(part)),
  defineFunction("split", {
    about: "The list of the parts of a text between its separators. With an empty separator, it is the characters.",
    takes: [field.text("text"), field.text("separator")],
    gives: TEXTS,
    pure: true,
    run(frame, text, separator) {
      const parts = split(frame, text, separator);
      checkItemCount(parts.length, TEXTS);
      noteTextPieces(frame, text, parts);
      return parts;
    },
  }),
  {
    name: "join",
    about: "The items of a list as one text, with a separator between them.",
    takes: ["list", "separator"],
    pure: true,
    compile(site, list, between) {
      const show = valueAsText({ type: itemTypeOf(list, site.at), source: list.source }, site);
      const separator = convert(between, Types.text, site);
      const get: Formula = (frame) => {
        const parts = (list.get(frame) as readonly Value[]).map((item) => show(item, frame));
        return join(frame, parts, separator(frame));
      };
      return { type: Types.text, get };
    },
  },
  defineFunction("replace", {
    about: "A text with every occurrence of one part replaced by another.",
    takes: [field.text("text"), field.text("part"), field.text("replacement")],
    gives: Types.text,
    pure: true,
    run(frame, text, part, replacement) {
      const changed = part === "" ? text : join(frame, split(frame, text, part), replacement);
      noteTextPieces(frame, text, [changed]);
      return changed;
    },
  }),
  defineFunction("to_number", {
    about: "The number that a text spells, such as `12` or `-0.5`. It is 0 for any other text.",
    takes: [field.text("text")],
    gives: Types.number,
    pure: true,
    run: (frame, text) => parseNumber(frame, text) ?? 0,
  }),
  defineFunction("is_number", {
    about: "Whether a text spells a number that `to_number` can read.",
    takes: [field.text("text")],
    gives: Types.boolean,
    pure: true,
    run: (frame, text) => parseNumber(frame, text) !== undefined,
  }),
  {
    name: "to_text",
    about: "Any value as text, in English.",
    takes: ["value"],
    pure: true,
    compile(site, value) {
      const show = valueAsText(value, site);
      return { type: Types.text, get: (frame) => show(value.get(frame), frame) };
    },
  },
  nameFunction("short_name", "The name of a definition without its pack. Empty for none.", bareName),
  nameFunction("full_name", "The name of a definition with its pack, as `pack:name`. Empty for none.", (id) => id),
];
