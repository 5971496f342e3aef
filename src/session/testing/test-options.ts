// A test's `options`. Options change what the packs load as, so such a test runs on content of its own.
import type { LoadResult, PackLoader } from "../../engine/packs/pack-loader.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { type OptionValue, parseOptionValue } from "../../engine/script/option-values.ts";
import { readAll } from "../../engine/script/scope.ts";
import { options } from "../../engine/script/sections/options.ts";
import { mapOf } from "../../engine/script/shapes/record.ts";
import { anything, refine } from "../../engine/script/shapes/shape.ts";
import { nodeToJson } from "../../engine/script/yaml-node.ts";
import { loadWithOptions } from "../option-choices.ts";
import { AssertionFailure } from "./assertion.ts";

/** The values that a test chooses, by the option's full name. */
export type TestOptions = ReadonlyMap<string, OptionValue>;

export const testOptions = refine(mapOf(anything, { key: (key) => key }), (written, _, scope): TestOptions => {
  const values = readAll(scope, written, ([name, node]) => {
    const option = scope.linker.get(options, name, node.keyAt);
    const isText = node.kind === "scalar" && option.field.type.kind === "text";
    const parsed = parseOptionValue(option, isText ? scope.linker.asText(node) : nodeToJson(node));
    if ("error" in parsed) throw new ContentError(node.at, parsed.error);
    return [option.id, parsed.value] as const;
  });
  return new Map(values);
});

/** The options of scope `game` that the content was not loaded with. */
export function unmetOptions(content: Content, chosen: TestOptions): string[] {
  return [...chosen.keys()].filter((id) => {
    const { scope, value } = content.get(options, id);
    return scope === "game" && value !== chosen.get(id);
  });
}

/**
 * The content that a test with these options runs on. `loaded` must have content, and options that the test leaves out
 * keep the values that they have there. Throws an `AssertionFailure` if the packs do not load with the options.
 */
export function contentWithOptions(loader: PackLoader, loaded: LoadResult, chosen: TestOptions): Content {
  const { content, problems } = loadWithOptions(loader, loaded, Object.fromEntries(chosen));
  if (content && unmetOptions(content, chosen).length === 0) return content;
  const added = problems.filter(({ message }) => !loaded.problems.some((known) => known.message === message));
  const causes = added.map(({ file, line, message }) => `${file}:${line}: ${message}`);
  throw new AssertionFailure(`the packs do not load with its options. ${causes.join(" ")}`);
}
