import { packOf } from "../core/names.ts";
import type { Agent, AgentDefinition } from "./agent.ts";
import { ArchetypeCache } from "./archetype.ts";
import type { ComponentType, System } from "./component.ts";
import type { EventType } from "./event.ts";
import { ScriptError } from "./script-error.ts";
import type { Resource, World } from "./world.ts";

/** Names a section, and carries the type of its definitions. */
export interface SectionKey<T> {
  readonly name: string;
  readonly definition?: T;
}

export const agents: SectionKey<AgentDefinition> = { name: "agents" };
export const components: SectionKey<ComponentType> = { name: "components" };
export const events: SectionKey<EventType> = { name: "events" };

export interface PackLabel {
  readonly id: string;
  readonly name: string;
  readonly version: string;
}

function labelOf({ id, name, version }: PackLabel): PackLabel {
  return { id, name, version };
}

/** One of a pack's `locales/LANGUAGE.ftl` files. Only the client reads it. */
export interface Translation {
  readonly pack: string;
  /** The file's path in its pack. */
  readonly path: string;
  /** A tag such as `es` or `pt-BR`. */
  readonly language: string;
  readonly text: string;
  /** Maps the id of each translated phrase or client message to the id of its message in this file. */
  readonly messages: ReadonlyMap<string, string>;
}

/** For each section, a map from each old full name to the current one. */
export type Renames = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** Resolves names that scripts build at run time. */
export interface NameFinder {
  /** Returns the full name, or undefined if the name is unknown or ambiguous from that pack. */
  find(section: string, name: string, pack: string): string | undefined;
}

/**
 * Evaluates the expressions that a feature runs only to show them, so that a run with no screen finds their errors.
 * `players` holds one agent for each seat. It must change nothing in the game.
 */
export type DisplayEvaluator = (world: World, players: readonly Agent[]) => void;

const NONE: ReadonlyMap<string, never> = new Map<string, never>();

/** The result of loading packs: every definition, linked and read-only. Any number of games may share one instance. */
export class Content {
  readonly hash: string;
  /** The packs that the simulation's content was loaded from, in load order. Saves and recordings list these. */
  readonly packs: readonly PackLabel[];
  /** The personal mods, in load order. The hash does not cover them, and the simulation must not notice them. */
  readonly personalPacks: readonly PackLabel[];
  readonly resources: readonly Resource<unknown>[];
  /** The systems of all component types, in order of the types' full names. */
  readonly systems: readonly System[];
  readonly displayEvaluators: readonly DisplayEvaluator[];
  /** The English of each phrase, by id, as the pieces of text around its inserted values. */
  readonly phrases: ReadonlyMap<string, readonly string[]>;
  /** For each phrase in a list, its id by the id that counts the list's items, which older saves hold. */
  readonly positionalPhraseIds: ReadonlyMap<string, string>;
  /** In load order. The content hash does not cover translations. */
  readonly translations: readonly Translation[];
  readonly renames: Renames;
  readonly names: NameFinder;
  readonly archetypes: ArchetypeCache;
  private readonly sections: ReadonlyMap<string, ReadonlyMap<string, unknown>>;

  constructor(
    from: Pick<
      Content,
      | "hash"
      | "names"
      | "packs"
      | "personalPacks"
      | "resources"
      | "displayEvaluators"
      | "phrases"
      | "positionalPhraseIds"
      | "renames"
      | "translations"
    >,
    sections: Content["sections"],
  ) {
    this.hash = from.hash;
    this.packs = from.packs.map(labelOf);
    this.personalPacks = from.personalPacks.map(labelOf);
    this.resources = from.resources;
    this.displayEvaluators = from.displayEvaluators;
    this.phrases = from.phrases;
    this.positionalPhraseIds = from.positionalPhraseIds;
    this.translations = from.translations;
    this.renames = from.renames;
    this.names = from.names;
    this.sections = sections;
    const types = [...this.all(components).values()];
    this.archetypes = new ArchetypeCache(types, this);
    this.systems = types.flatMap(({ system }) => system ?? []);
  }

  /** A section's definitions, in order of full name. */
  all<T>(section: SectionKey<T>): ReadonlyMap<string, T> {
    return (this.sections.get(section.name) ?? NONE) as ReadonlyMap<string, T>;
  }

  /** Whether a pack is loaded, be it personal or not. */
  hasPack(id: string): boolean {
    return [...this.packs, ...this.personalPacks].some((pack) => pack.id === id);
  }

  /** Whether a game's state may refer to this definition: it exists, and does not come from a personal mod. */
  isShared(section: string, id: string): boolean {
    return this.all({ name: section }).has(id) && !this.personalPacks.some((pack) => pack.id === packOf(id));
  }

  get<T>(section: SectionKey<T>, id: string | null): T {
    const definition = this.all(section).get(id ?? "");
    if (definition === undefined) throw new ScriptError(`${id ?? "none"} is not one of the ${section.name}`);
    return definition;
  }
}
