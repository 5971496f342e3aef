import { statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { locateMod } from "../server/packs.ts";
import { SCHEMA_FOLDER, writeSchemas } from "../server/schemas.ts";
import { CliError, type CommonOptions, loadPacks, print, printError, withJson, withMods } from "./common.ts";

async function schema(mod: string, options: CommonOptions): Promise<void> {
  const { content, inspector, packs, sources, problems, report, loader } = await loadPacks({
    ...options,
    mod: [...(options.mod ?? []), mod],
  });
  if (!statSync(locateMod(mod)).isDirectory()) throw new CliError(`${mod} is not a folder. Unzip a mod to edit it.`, 2);
  const own = packs.find(({ source }) => source === sources.at(-1));
  if (!own)
    throw new CliError(`${report}\n\nMend its mod.yaml, and name each mod that it needs with --mod.`, 1, { problems });
  writeSchemas(own.source.root, loader.vocabulary, content ?? inspector);
  if (!content) printError(`${report}\n\nA definition with a mistake in it is offered by name only.`);
  const folder = join(own.source.root, SCHEMA_FOLDER);
  print(options, { ok: true, folder, problems }, `Wrote the schemas in ${folder}.`);
}

export function addSchemaCommand(program: Command): void {
  withMods(withJson(program.command("schema")))
    .description("write schemas for an editor that know a mod's own names")
    .argument("<mod>", "the mod's folder")
    .action(schema);
}
