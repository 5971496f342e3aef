import type { Command } from "commander";
import { Document, isPair, isScalar, visit } from "yaml";
import { bareName } from "../engine/core/names.ts";
import type { AssetFile } from "../engine/packs/asset-file.ts";
import type { DefinitionExplanation } from "../engine/packs/content-inspector.ts";
import type { Content } from "../engine/runtime/content.ts";
import { didYouMean } from "../engine/script/content-error.ts";
import { customSections } from "../engine/script/sections/custom-sections.ts";
import type { Vocabulary } from "../engine/script/vocabulary.ts";
import { formatFileLine } from "../engine/script/yaml-node.ts";
import { CliError, type CommonOptions, print, requirePacks, resolveFullName, withJson, withMods } from "./common.ts";

/** Formats a definition as YAML. A comment beside each value gives the source lines that produced it. */
function annotatedYaml({ value, origins }: DefinitionExplanation): string {
  const document = new Document(value);
  visit(document, {
    Pair(_, pair, ancestors) {
      const path = [...ancestors.filter(isPair), pair].map(({ key }) => String(key)).join(".");
      const comment = Object.hasOwn(origins, path) ? ` ${origins[path]?.map(formatFileLine).join(", ")}` : undefined;
      const beside = isScalar(pair.value) && !String(pair.value.value).includes("\n") ? pair.value : pair.key;
      if (comment && isScalar(beside)) beside.comment = comment;
    },
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0 }).trimEnd();
}

/** The picture, model or audio file that a definition names, if it names one. */
function fileOf(definition: unknown): AssetFile | undefined {
  const { file } = Object(definition) as { file?: AssetFile };
  return file?.digest === undefined ? undefined : file;
}

function describeFile({ pack, path, size, width, height, voxels }: AssetFile): string {
  const pixels = width === undefined ? [] : [`${width} by ${height} pixels`];
  const model = voxels ? [`${voxels.count} voxels`, voxels.frames === 1 ? "1 frame" : `${voxels.frames} frames`] : [];
  return `${JSON.stringify(path)} in ${pack}: ${[...pixels, ...model, `${Math.ceil(size / 1024)} kB`].join(", ")}`;
}

/** A built-in section wins here, so a mod's section of the same name is written in full. */
function sectionNamed(typed: string, { sections }: Vocabulary, content: Content): string {
  const builtIn = sections.map(({ name }) => name);
  const declared = [...content.all(customSections).keys()];
  if (builtIn.includes(typed)) return typed;
  if (declared.some((id) => id === typed || bareName(id) === typed))
    return resolveFullName(content, customSections, typed);
  const hint = didYouMean(typed, [...builtIn, ...declared.map(bareName)]) || ` Try \`agents.${typed}\`.`;
  throw new CliError(`There is no section \`${typed}\`.${hint}`, 2);
}

async function explain(subject: string, options: CommonOptions): Promise<void> {
  const [, section = "", typed] = /^([^.]*)(?:\.(.*))?$/s.exec(subject) ?? [];
  const { content, inspector, loader } = await requirePacks(options);
  const name = sectionNamed(section, loader.vocabulary, content);
  if (typed === undefined) {
    // A definition that is written inside a test has a slash in its name, and is not listed as part of the section.
    const names = [...content.all({ name }).keys()].filter((id) => !id.includes("/"));
    print(options, { names }, names.join("\n"));
    return;
  }
  const id = resolveFullName(content, { name }, typed);
  const explanation = inspector.explain(name, id);
  if (!explanation) throw new CliError(`\`${id}\` is built in, so it has no YAML. The reference describes it.`, 1);
  const file = fileOf(content.all({ name }).get(id));
  const origins = Object.entries(explanation.origins).map(([path, places]) => [
    path,
    places.map(({ file, line }) => ({ file, line })),
  ]);
  print(
    options,
    { value: explanation.value, origins: Object.fromEntries(origins), ...(file && { file }) },
    `# ${id}\n${file ? `# ${describeFile(file)}\n` : ""}${annotatedYaml(explanation)}`,
  );
}

export function addExplainCommand(program: Command): void {
  withMods(withJson(program.command("explain")))
    .description("show a definition with its parents and patches applied, and where each value came from")
    .argument("<section.name>", "such as agents.guard, or a section alone to list its names")
    .action(explain);
}
