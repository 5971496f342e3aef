// `hulljack words --update`, which makes a mod's translations follow the text that has been given new ids.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { fileLabel } from "../engine/packs/pack-source.ts";
import { describeProblems } from "../engine/packs/problems.ts";
import { parseFluent } from "../engine/packs/translations/fluent.ts";
import { updateTranslation } from "../engine/packs/translations/update.ts";
import { readClientMessages } from "../server/client-messages.ts";
import { CliError, type CommonOptions, loadPacks, pluralize, print } from "./common.ts";

/** Writes the text with the byte-order mark and the line ends that the file has. */
function rewrite(file: string, text: string): void {
  const before = readFileSync(file, "utf8");
  const mark = before.startsWith("\ufeff") ? "\ufeff" : "";
  writeFileSync(file, mark + (before.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text));
}

export async function updateTranslations(options: CommonOptions & { readonly language?: string }): Promise<void> {
  if (!options.mod) throw new CliError("Name the mod whose translations are to be updated, with `--mod`.", 2);
  const { content, packs, sources, problems, report } = await loadPacks(options);
  const mod = packs.find(({ source }) => source === sources.at(-1));
  if (!content || !mod) throw new CliError(report, 1, { problems });
  if (!statSync(mod.source.root).isDirectory())
    throw new CliError(`${mod.source.root} is a zip. Unpack it, and update the folder.`, 2);
  const own = content.translations.filter(
    ({ pack, language }) => pack === mod.id && language === (options.language ?? language),
  );
  if (own.length === 0)
    throw new CliError(`${mod.source.root} has no \`locales/${options.language ?? "LANGUAGE"}.ftl\`.`, 2);
  const clientIds = new Set(parseFluent(readClientMessages()).entries.map(({ name }) => name));
  const files = own.map((translation) => {
    const { text, moved } = updateTranslation(content, translation, (name) => clientIds.has(name));
    const file = fileLabel(mod.source, translation.path);
    if (moved.length > 0) rewrite(file, text);
    return { file, moved };
  });
  const after = await loadPacks(options);
  const left = after.problems.filter(({ file }) => files.some((each) => each.file === file));
  const summary = files.map(({ file, moved }) => `${file}: ${pluralize(moved.length, "message")} renamed.`);
  const text = [...describeProblems(left, after.sources), summary.join("\n")].join("\n\n");
  print(options, { ok: true, files, problems: left }, text);
}
