import type { Blueprint } from "./agent.ts";
import type { ComponentType } from "./component.ts";
import type { EventType } from "./event.ts";
import { Fault } from "./fault.ts";
import { Makeups } from "./makeup.ts";
import type { WorldPart } from "./world.ts";

/** Names a section, and carries the type of its definitions. */
export interface SectionKey<T> {
  readonly name: string;
  readonly definition?: T;
}

export const agents: SectionKey<Blueprint> = { name: "agents" };
export const components: SectionKey<ComponentType> = { name: "components" };
export const events: SectionKey<EventType> = { name: "events" };

export interface PackLabel {
  readonly id: string;
  readonly name: string;
  readonly version: string;
}

/** One of a pack's `locales/LANGUAGE.ftl`. Only the view reads it. */
export interface Translation {
  readonly pack: string;
  /** A tag such as `es` or `pt-BR`. */
  readonly language: string;
  readonly text: string;
  /** The message for each phrase that it translates, and for each of the client's own words, by their ids. */
  readonly messages: ReadonlyMap<string, string>;
}

/** By section: the full name that each old one now has. */
export type Renames = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** For names that scripts put together while they run. */
export interface NameFinder {
  /** The full name. Nothing, if the name is unknown or ambiguous from that pack. */
  find(section: string, name: string, pack: string): string | undefined;
}

const NONE: ReadonlyMap<string, never> = new Map<string, never>();

/** Every definition, linked and read-only. Any number of games may share it. */
export class Content {
  readonly hash: string;
  /** What it was made from, in order. */
  readonly packs: readonly PackLabel[];
  readonly parts: readonly WorldPart<unknown>[];
  /** The English of each phrase: the pieces of text that stand around its values. */
  readonly phrases: ReadonlyMap<string, readonly string[]>;
  /** In load order. The hash does not cover them. */
  readonly translations: readonly Translation[];
  readonly renames: Renames;
  readonly names: NameFinder;
  readonly makeups: Makeups;
  private readonly sections: ReadonlyMap<string, ReadonlyMap<string, unknown>>;

  constructor(
    from: Pick<Content, "hash" | "names" | "packs" | "parts" | "phrases" | "renames" | "translations">,
    sections: Content["sections"],
  ) {
    this.hash = from.hash;
    this.packs = from.packs.map(({ id, name, version }) => ({ id, name, version }));
    this.parts = from.parts;
    this.phrases = from.phrases;
    this.translations = from.translations;
    this.renames = from.renames;
    this.names = from.names;
    this.sections = sections;
    this.makeups = new Makeups(this.all(components).values());
  }

  /** A section's definitions, in order of full name. */
  all<T>(section: SectionKey<T>): ReadonlyMap<string, T> {
    return (this.sections.get(section.name) ?? NONE) as ReadonlyMap<string, T>;
  }

  get<T>(section: SectionKey<T>, id: string | null): T {
    const definition = this.all(section).get(id ?? "");
    if (definition === undefined) throw new Fault(`${id ?? "none"} is not one of the ${section.name}`);
    return definition;
  }
}
