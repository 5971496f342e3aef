import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Command } from "commander";
import { BASE_PACK_ID } from "../engine/packs/manifest.ts";
import { PACKAGE_ROOT } from "../server/packs.ts";
import { SCHEMA_FOLDER, writeSchemas } from "../server/schemas.ts";
import { CliError, type CommonOptions, print, requirePacks, withJson } from "./common.ts";

const TEMPLATES = {
  yaml: { folder: "mod", start: "Its creature is in", file: "puffer.yaml", flag: "", guide: "tutorial.md" },
  code: {
    folder: "code-mod",
    start: "Its code starts in",
    file: "index.ts",
    flag: " --allow-code",
    guide: "code-mods.md",
  },
};

/**
 * VS Code settings that associate the schemas with YAML files, so that a file added later needs no `$schema` line of
 * its own.
 */
const EDITOR_FILES = {
  "settings.json": {
    "yaml.schemas": {
      [`./${SCHEMA_FOLDER}/mod.schema.json`]: ["mod.yaml"],
      [`./${SCHEMA_FOLDER}/content.schema.json`]: ["*.yaml", "*.yml", "!mod.yaml"],
    },
  },
  "extensions.json": { recommendations: ["redhat.vscode-yaml"] },
};

/** "Café Raid" and "CafeRaid" both give `cafe_raid`. */
function idFrom(name: string): string {
  const plain = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  const words = plain.replace(/([a-z])([A-Z])/g, "$1 $2").match(/[a-z0-9]+/gi) ?? [];
  const id = words.join("_").toLowerCase();
  if (!id) throw new CliError(`A mod's id is made from its name, so \`${name}\` needs a letter from a to z.`, 2);
  if (id === BASE_PACK_ID)
    throw new CliError(`\`${BASE_PACK_ID}\` is the id of the game itself. Choose another name.`, 2);
  return /^\d/.test(id) ? `mod_${id}` : id;
}

function titleFrom(name: string): string {
  if (/[A-Z ]/.test(name)) return name.trim();
  return name.replace(/[_-]+/g, " ").replace(/(^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** Returns a path as it must be typed in a shell. */
function shellQuoted(path: string): string {
  const safe = path.startsWith("-") ? `./${path}` : path;
  return /^[\w./\\:-]+$/.test(safe) ? safe : `"${safe}"`;
}

function writeMod(templateFolder: string, folder: string, id: string, title: string): void {
  mkdirSync(join(folder, ".vscode"), { recursive: true });
  for (const [name, value] of Object.entries(EDITOR_FILES)) {
    const path = join(folder, ".vscode", name);
    if (!existsSync(path)) writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
  }
  for (const name of readdirSync(templateFolder)) {
    const template = readFileSync(join(templateFolder, name), "utf8");
    const text = template.replace(/MOD_(ID|NAME)/g, (_, key) => (key === "ID" ? id : JSON.stringify(title)));
    writeFileSync(join(folder, name), text, { flag: "wx" });
  }
}

async function startMod(path: string, options: CommonOptions & { readonly code?: boolean }): Promise<void> {
  const name = basename(resolve(path));
  if (path.trim() === "") throw new CliError("A mod needs a name.", 2);
  const id = idFrom(name);
  // A folder that has only dotfiles, such as a fresh repository, counts as empty.
  const isFree = (at: string) => statSync(at).isDirectory() && readdirSync(at).every((file) => file.startsWith("."));
  if (existsSync(path) && !isFree(path))
    throw new CliError(`${path} exists already, and was left as it is. Choose another name.`, 1);
  const { folder, start, file, flag, guide } = options.code ? TEMPLATES.code : TEMPLATES.yaml;
  writeMod(join(PACKAGE_ROOT, "templates", folder), path, id, titleFrom(name));
  // The only code in the folder is the template that has just been copied there.
  const { loader, content } = await requirePacks({ mod: [path], allowCode: options.code });
  writeSchemas(path, loader.vocabulary, content);
  const lines = [
    `Made the mod \`${id}\` in ${path}. ${start} ${join(path, file)}. Next:`,
    "",
    `  npx hulljack dev ${shellQuoted(path)}${flag}     play it, and see each change as you save`,
    `  npx hulljack test ${shellQuoted(path)}${flag}    run its tests`,
    `  npx hulljack pack ${shellQuoted(path)}${flag}    zip it for others`,
    "",
    `The tutorial goes on from here: ${join(PACKAGE_ROOT, "docs", guide)}`,
  ];
  print(options, { ok: true, id, folder: path }, lines.join("\n"));
}

export function addNewCommand(program: Command): void {
  withJson(program.command("new"))
    .description("start a mod, with a creature of its own")
    .argument("<name>", "the folder to make, from which the mod takes its name")
    .option("--code", "start a code mod, with a component, a level generator and a view in TypeScript")
    .action(startMod);
}
