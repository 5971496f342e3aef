// What the commands share: their options, pack loading, and printing as text or as JSON.

import { type Command, InvalidArgumentError } from "commander";
import { bareName } from "../engine/core/names.ts";
import type { LoadResult, PackLoader } from "../engine/packs/pack-loader.ts";
import type { PackSource } from "../engine/packs/pack-source.ts";
import { describeProblems, printable } from "../engine/packs/problems.ts";
import type { Content, PackLabel, SectionKey } from "../engine/runtime/content.ts";
import { didYouMean } from "../engine/script/content-error.ts";
import { setPlayerOptions } from "../engine/script/option-values.ts";
import { readClientMessages } from "../server/client-messages.ts";
import type { CompiledCode } from "../server/code-mods/compile.ts";
import { runCodeMods } from "../server/code-mods/run.ts";
import { locateMod, openPack } from "../server/packs.ts";
import { readPreparsedPacks } from "../server/preparsed-packs.ts";
import { CodeModLoader } from "../session/code-mods.ts";
import { choicesIn, type OptionChoices } from "../session/option-choices.ts";
import { type CodeOptions, compileAllowedCode } from "./code-mods.ts";
import { withDependencies } from "./dependencies.ts";
import { addOptionArgument, type OptionArgument, withOptionArguments } from "./option-arguments.ts";

export interface CommonOptions extends CodeOptions {
  readonly json?: boolean;
  readonly mod?: readonly string[];
  readonly option?: readonly OptionArgument[];
  /** The game options of the save or the recording that the command runs. `option` overrides them. */
  readonly storedOptions?: OptionChoices | undefined;
}

/** An error that ends a command with a message and an exit status, and no stack trace. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly status: 1 | 2,
    /** What `--json` prints beside the message. */
    readonly details: object = {},
  ) {
    super(message);
  }
}

export function withJson(command: Command): Command {
  return command.option("--json", "print one JSON value");
}

export function withOptions(command: Command): Command {
  return command.option("--option <pack:name=value>", "set a mod's option (repeat for more)", addOptionArgument);
}

/** Adds `--mod` and `--option`. */
export function withMods(command: Command): Command {
  const add = (path: string, earlier: string[] = []) => [...earlier, path];
  return withOptions(command.option("--mod <path>", "load this mod's folder or zip too (repeat for more)", add));
}

export function integerParser(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text.trim()) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export const parseSeed = integerParser(0, Number.MAX_SAFE_INTEGER);

export function pluralize(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Removes control characters, because a mod's text may appear anywhere in a command's output and must not control the
 * terminal.
 */
function forTerminal(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

/** `JSON.stringify` escapes only the first 32 control characters, so this escapes the rest. */
function asJson(value: object): string {
  return JSON.stringify(value).replace(/\p{Cc}/gu, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
}

export function print({ json }: CommonOptions, value: object, text: string): void {
  console.log(json ? asJson(value) : forTerminal(text));
}

/** Prints to standard error. */
export function printError(text: string): void {
  console.error(forTerminal(text));
}

/** The packs that a command was given, read from disk but not yet loaded. */
export interface OpenedPacks {
  /** The base game, the dependencies that were found, and then the named mods. */
  readonly sources: readonly PackSource[];
  readonly loader: PackLoader;
  /** The code mods that were allowed to run. The loader has their features. */
  readonly code: readonly CompiledCode[];
  /** Sentences that say where each dependency was found, or why none was. */
  readonly notes: readonly string[];
}

/** As `openPacks`, but it prints nothing. The loader of `previous` is used again, unless a mod's code has changed. */
export async function openPacksQuietly(
  options: CommonOptions,
  madeWith: readonly PackLabel[],
  previous?: OpenedPacks,
): Promise<OpenedPacks> {
  const named = await Promise.all((options.mod ?? []).map(locateMod).map(openPack));
  const code = await compileAllowedCode(named, options);
  const identityOf = (mods: readonly CompiledCode[]) => mods.map(({ id, entry, hash }) => [id, entry, hash]).join();
  const loader =
    previous && identityOf(previous.code) === identityOf(code)
      ? previous.loader
      : new CodeModLoader(runCodeMods(code), readClientMessages()).withPreparsed(readPreparsedPacks());
  const { sources: found, notes } = await withDependencies(named, madeWith, options.data);
  const { sources, errors } = withOptionArguments(loader, found, options.option ?? [], options.storedOptions ?? {});
  if (errors.length > 0) throw new CliError(errors.join("\n"), 2);
  return { sources, loader, code, notes };
}

/** `madeWith` lists the packs of a recording or a save, so that the bundled ones among them are opened too. */
export async function openPacks(options: CommonOptions, madeWith: readonly PackLabel[] = []): Promise<OpenedPacks> {
  const opened = await openPacksQuietly(options, madeWith);
  for (const note of opened.notes) printError(note);
  return opened;
}

export interface LoadedFromDisk extends OpenedPacks, LoadResult {
  /** Every problem, formatted for people to read. */
  readonly report: string;
}

export async function loadPacks(options: CommonOptions, madeWith?: readonly PackLabel[]): Promise<LoadedFromDisk> {
  return loadOpened(await openPacks(options, madeWith));
}

export function loadOpened(opened: OpenedPacks): LoadedFromDisk {
  const loaded = opened.loader.load(opened.sources);
  setPlayerOptions(new Map(Object.entries(choicesIn(loaded.packs))));
  return { ...opened, ...loaded, report: describeProblems(loaded.problems, loaded.sources).join("\n\n") };
}

/**
 * Loads the packs for a command that cannot run without content, and throws a `CliError` if they do not load. Warnings
 * go to standard error.
 */
export async function requirePacks(
  options: CommonOptions,
  madeWith?: readonly PackLabel[],
): Promise<LoadedFromDisk & { readonly content: Content }> {
  const loaded = await loadPacks(options, madeWith);
  const { content, problems, report } = loaded;
  if (!content) throw new CliError(report, 1, { problems });
  if (report) console.error(report);
  return { ...loaded, content };
}

/** Resolves a name that was typed on the command line to a full name. The names of every pack are visible. */
export function resolveFullName(content: Content, section: SectionKey<unknown>, typed: string): string {
  const ids = [...content.all(section).keys()];
  const [id, ...others] = ids.filter((other) => other === typed || bareName(other) === typed);
  if (id === undefined)
    throw new CliError(`There is no \`${typed}\` in \`${section.name}\`.${didYouMean(typed, ids.map(bareName))}`, 2);
  if (others.length > 0)
    throw new CliError(`\`${typed}\` is ambiguous. Write one of ${[id, ...others].join(", ")}.`, 2);
  return id;
}
