// Explains the error of a modder who writes a file's path where the name of an image or a model is wanted.
import type { SourceLocation } from "../../script/yaml-node.ts";
import { assetKindOf, fileLabel, type PackSource } from "../pack-source.ts";
import type { ProblemCollector } from "../problems.ts";

const KEY_AND_PATH = /\b(\w+)["']?: *["']?([\w./-]+\.\w+)/g;
/** How far from an error's column the key may start. */
const REACH = 200;

export function explainPathsAsNames(
  packs: readonly { readonly source: PackSource }[],
  problems: ProblemCollector,
): void {
  const lines = new Map<string, readonly string[]>();
  const textAround = ({ file, line, column }: SourceLocation) => {
    if (!lines.has(file)) {
      const found = packs.flatMap(({ source }) => source.files.filter(({ path }) => fileLabel(source, path) === file));
      lines.set(file, found[0]?.text.split(/\r\n?|\n/) ?? []);
    }
    const start = Math.max(0, column - 1 - REACH);
    return { text: lines.get(file)?.[line - 1]?.slice(start, column + REACH) ?? "", offset: column - 1 - start };
  };
  problems.explain(({ severity, at, message }) => {
    // The manifest's keys do take paths, and it is read before its pack has an id.
    if (severity !== "error" || at.pack === "" || message.includes("{ file:")) return undefined;
    const { text, offset } = textAround(at);
    const [, key, path = ""] =
      [...text.matchAll(KEY_AND_PATH)].find(({ 0: whole, index }) => index < offset && offset < index + whole.length) ??
      [];
    const kind = assetKindOf(path);
    if (!kind || key === "file") return undefined;
    const section = { picture: "images", model: "models", audio: "sounds" }[kind];
    return `A file needs a name first: write \`${section}: { NAME: { file: ${path} } }\`, and then NAME here.`;
  });
}
