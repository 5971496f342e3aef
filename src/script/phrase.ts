import type { Phrase, Value } from "../runtime/value.ts";

export function isPhrase(value: Value): value is Phrase {
  return typeof value === "object" && value !== null && "values" in value && "id" in value;
}

/** Text that is shown as it is, in any language. */
export function verbatim(text: string): Phrase {
  return { id: "", values: [text] };
}

/** A phrase as it was written, for scripts, logs and the command line. Players' screens use Fluent instead. */
export function english(phrases: ReadonlyMap<string, readonly string[]>, { id, values }: Phrase): string {
  const pieces = phrases.get(id) ?? [];
  const filled = values.map(
    (value, index) => `${isPhrase(value) ? english(phrases, value) : value}${pieces[index + 1] ?? ""}`,
  );
  return (pieces[0] ?? "") + filled.join("");
}
