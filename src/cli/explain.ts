import type { Command } from "commander";
import { Document, isPair, isScalar, visit } from "yaml";
import type { DefinitionExplanation } from "../engine/packs/content-inspector.ts";
import { didYouMean } from "../engine/script/content-error.ts";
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

async function explain(subject: string, options: CommonOptions): Promise<void> {
  const [, name = "", typed] = /^([^.]*)(?:\.(.*))?$/s.exec(subject) ?? [];
  const { content, inspector, loader } = await requirePacks(options);
  const sections = loader.vocabulary.sections.map((section) => section.name);
  if (!sections.includes(name))
    throw new CliError(
      `There is no section \`${name}\`.${didYouMean(name, sections) || ` Try \`agents.${name}\`.`}`,
      2,
    );
  if (typed === undefined) {
    // A definition that is written inside a test has a slash in its name, and is not listed as part of the section.
    const names = [...content.all({ name }).keys()].filter((id) => !id.includes("/"));
    print(options, { names }, names.join("\n"));
    return;
  }
  const id = resolveFullName(content, { name }, typed);
  const explanation = inspector.explain(name, id);
  if (!explanation) throw new CliError(`\`${id}\` is built in, so it has no YAML. The reference describes it.`, 1);
  const origins = Object.entries(explanation.origins).map(([path, places]) => [
    path,
    places.map(({ file, line }) => ({ file, line })),
  ]);
  print(
    options,
    { value: explanation.value, origins: Object.fromEntries(origins) },
    `# ${id}\n${annotatedYaml(explanation)}`,
  );
}

export function addExplainCommand(program: Command): void {
  withMods(withJson(program.command("explain")))
    .description("show a definition with its parents and patches applied, and where each value came from")
    .argument("<section.name>", "such as agents.guard, or a section alone to list its names")
    .action(explain);
}
