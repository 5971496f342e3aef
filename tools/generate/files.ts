import { contentSchema, manifestSchema } from "../../src/engine/packs/editor-schema.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { baseContent } from "../base-content.ts";
import { referencePages } from "./reference.ts";

/** Every generated file's text, by its path from the project's root. */
export function generatedFiles(): Map<string, string> {
  const { vocabulary } = gameLoader();
  const content = baseContent();
  const json = (value: unknown) => `${JSON.stringify(value, null, 1)}\n`;
  return new Map([
    ["schemas/content.schema.json", json(contentSchema(vocabulary, content))],
    ["schemas/mod.schema.json", json(manifestSchema)],
    ...Object.entries(referencePages(vocabulary, content)).map(
      ([name, text]) => [`docs/reference/${name}.md`, text] as const,
    ),
  ]);
}
