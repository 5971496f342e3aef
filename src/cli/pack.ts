import { lstatSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { type Zippable, zipSync } from "fflate";
import { compareText } from "../engine/core/order.ts";
import { checkSize, PACK_LIMITS, pathInPack } from "../engine/packs/files.ts";
import type { Pack } from "../engine/packs/manifest.ts";
import { listFolder } from "../server/list-folder.ts";
import { openPack } from "../server/packs.ts";
import { CliError, type CommonOptions, print, requirePacks, withJson, withMods } from "./common.ts";
import { peekManifest } from "./dependencies.ts";

/**
 * Matches files that operating systems and editors leave behind, and zips, one of which may be the previous zip of this
 * mod.
 */
const IGNORED_FILES = /(^|\/)(thumbs\.db|desktop\.ini)$|~$|\.(zip|bak|orig|rej|swp|tmp)$/i;

/**
 * The same files always give the same bytes. A zip stores local time, so this local date is written the same in every
 * time zone.
 */
function zipOf({ id, source: { root } }: Pack): Uint8Array {
  const files = listFolder(root).files.filter(({ path }) => !IGNORED_FILES.test(path));
  const size = files.reduce((sum, file) => sum + file.size, 0);
  checkSize(root, size, PACK_LIMITS.bytes);
  const entries = files.map(({ path }) => [`${id}/${pathInPack(path, "")}`, readFileSync(join(root, path))] as const);
  const zippable: Zippable = Object.fromEntries(entries.sort(([a], [b]) => compareText(a, b)));
  return zipSync(zippable, { level: 9, mtime: new Date(2000, 0, 1) });
}

async function isZipOf(id: string, path: string): Promise<boolean> {
  return lstatSync(path).isFile() && peekManifest(await openPack(path)).id === id;
}

async function pack(mod: string, options: CommonOptions & { readonly out?: string }): Promise<void> {
  const { packs, sources, contentHash } = await requirePacks({ ...options, mod: [...(options.mod ?? []), mod] });
  const own = packs.find(({ source }) => source === sources.at(-1));
  if (!own || !statSync(own.source.root).isDirectory()) throw new CliError(`${mod} is not a mod's folder.`, 2);
  const file = options.out ?? `${own.id}-${own.version}.zip`;
  if (!/\.zip$/i.test(file)) throw new CliError(`--out takes a file's name that ends in .zip, not ${file}.`, 2);
  if (lstatSync(file, { throwIfNoEntry: false }) && !(await isZipOf(own.id, file)))
    throw new CliError(`${file} exists, and is not a zip of \`${own.id}\`. Choose another name with --out.`, 1);
  const zip = zipOf(own);
  writeFileSync(file, zip);
  const use = own.codeHash
    ? "It has code, so players must unzip it and start the game with --mod FOLDER --allow-code."
    : "Players drop it on the game's window.";
  const text = `Wrote ${file} (${Math.ceil(zip.length / 1024)} kB). ${use}`;
  print(options, { ok: true, file, bytes: zip.length, contentHash }, text);
}

export function addPackCommand(program: Command): void {
  withMods(withJson(program.command("pack")))
    .description("check a mod, and zip it for others to play")
    .argument("<mod>", "the mod's folder")
    .option("--out <file>", "the zip to write (default: ID-VERSION.zip)")
    .action(pack);
}
