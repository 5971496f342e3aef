import { UnreadablePack } from "../../packs/files.ts";
import { BASE } from "../../packs/manifest.ts";
import { describeProblems } from "../../packs/problems.ts";
import type { News, Question, Review } from "../../ui/mods/model.ts";
import { shortName } from "../../ui/mods/news.tsx";
import type { Shell } from "../shell.ts";
import { type Choices, including, swapped, turned } from "./choices.ts";
import type { StoredMod } from "./format.ts";
import { modsIn, NotAMod, type Offer } from "./intake.ts";
import { doubtAbout, fullVersion } from "./label.ts";
import type { Lineup } from "./lineup.ts";
import type { Mod } from "./mod.ts";
import { reviewOf, trialOf } from "./review.ts";
import type { Shelf } from "./shelf.ts";
import type { Edit } from "./store.ts";
import { watchOtherTabs } from "./tabs.ts";

const NEWS_MS = 12_000;

function refusalOf({ name }: Offer, error: unknown): News {
  if (error instanceof NotAMod) return { id: `mods-not-${error.kind}`, values: { name }, bad: true };
  const why = error instanceof UnreadablePack ? error.message : String(error);
  return { id: "mods-unreadable", values: { name, why }, bad: true };
}

/**
 * The controller of the mods screen. It adds, removes, enables and reorders the player's mods, and installs the result
 * into the game.
 */
export class ModManager {
  readonly shell: Shell;
  readonly shelf: Shelf;
  /** True under `?mods=off`, where choices can be changed but none of the player's mods is loaded. */
  readonly held: boolean;
  open = false;
  hovering = false;
  selected: string | undefined;
  news: readonly News[] = [];
  question: Question | undefined;
  private reviews = new WeakMap<object, Review>();
  private queue = Promise.resolve();
  private newsTimer: number | undefined;
  private readonly tellOtherTabs: () => void;

  constructor(shell: Shell, shelf: Shelf, held: boolean) {
    this.shell = shell;
    this.shelf = shelf;
    this.held = held;
    this.tellOtherTabs = watchOtherTabs(() => this.readAgain());
    // Each means that the game lacks mods which the player expects.
    if (shelf.hitch === "later" || shelf.examplesMissing || shelf.clashingIds.length > 0) this.tell(this.warnings);
    this.inTurn(() => shelf.fetchExamples());
  }

  get lineup(): Lineup {
    return this.shelf.lineup(this.shell.parts.library.served);
  }

  /** Warnings that last for the whole visit. The mods screen always shows them. */
  get warnings(): News[] {
    const { hitch, examplesMissing, clashingIds } = this.shelf;
    const ids = [this.held && "mods-held", hitch && `mods-storage-${hitch}`, examplesMissing && "mods-no-examples"];
    const clashes = clashingIds.map((name) => ({ id: "mods-copied-clash", values: { name }, bad: true }));
    return [...ids.flatMap((id) => (id ? [{ id, values: {}, bad: true }] : [])), ...clashes];
  }

  /** Whether a mod is enabled but missing from the playable content. */
  isLeftOut({ source }: Mod): boolean {
    const { sources, playable } = this.shell.parts.library;
    return sources.includes(source) && !playable.packs.some((pack) => pack.source.root === source.root);
  }

  /** Returns undefined while mods are disabled, because loading one may be what hangs the page. */
  review(lineup: Lineup, mod: Mod): Review | undefined {
    if (this.held && mod.origin !== "fixed") return undefined;
    const { loader, latest, sources } = this.shell.parts.library;
    const outcome = () => (sources.includes(mod.source) ? latest : trialOf(loader, lineup, mod));
    const review = this.reviews.get(mod.source) ?? reviewOf(loader, lineup, mod, outcome());
    this.reviews.set(mod.source, review);
    return review;
  }

  /** Takes up the changes that have been made outside this page. */
  readAgain(): void {
    this.inTurn(() => this.shelf.read());
  }

  show(change: Partial<Pick<ModManager, "open" | "hovering" | "selected">>): void {
    Object.assign(this, change);
    if (change.open !== undefined) this.news = [];
    this.shell.parts.onChange();
  }

  /** Gives the library what is chosen, and says whether that is new. A room, or a game in progress, keeps what it has. */
  install(): boolean {
    const { library } = this.shell.parts;
    const wanted = this.held ? [] : this.lineup.wanted;
    const same = wanted.length === library.installed.length && wanted.every((mod, at) => mod === library.installed[at]);
    if (this.shell.match || library.heldByRoom || same) return false;
    library.install(wanted);
    return true;
  }

  toggle(id: string): void {
    this.inTurn(async () => {
      const { lineup } = this;
      const mod = lineup.find(id);
      if (!mod || mod.origin === "fixed") return;
      const on = !lineup.isOn(mod);
      const others = on ? lineup.needsOf(mod).filter((need) => !lineup.isOn(need)) : lineup.relyingOn(mod);
      await this.change({ choose: (choices) => turned(choices, [id, ...others.map((other) => other.id)], on) });
      const said = on ? "mods-also-on" : "mods-also-off";
      this.tell(others.map(({ name }) => ({ id: said, values: { name, other: mod.name } })));
    });
  }

  move(id: string, by: -1 | 1): void {
    this.inTurn(async () => {
      const { own } = this.lineup;
      const neighbour = own[own.findIndex((mod) => mod.id === id) + by];
      if (neighbour) await this.change({ choose: (choices) => swapped(choices, id, neighbour.id) });
    });
  }

  remove({ id, name }: Mod): void {
    this.inTurn(async () => {
      if (!(await this.ask({ kind: "remove", name }))) return;
      await this.change({ remove: id, choose: (choices) => choices.filter((choice) => choice.id !== id) });
      const back = this.lineup.find(id);
      const returned = back?.origin === "bundled" ? [{ id: "mods-bundled-back", values: { name: back.name } }] : [];
      this.tell([{ id: "mods-removed", values: { name } }, ...returned]);
    });
  }

  add(offers: readonly Offer[]): void {
    this.inTurn(async () => {
      const news: News[] = [];
      const found = new Map<string, StoredMod>();
      for (const offer of offers) {
        try {
          for (const mod of await modsIn(offer)) {
            if (mod.id === BASE) news.push({ id: "mods-is-base", values: { name: offer.name }, bad: true });
            else if (found.has(mod.id))
              news.push({ id: "mods-twin", values: { name: offer.name, id: mod.id }, bad: true });
            else found.set(mod.id, mod);
          }
        } catch (error) {
          news.push(refusalOf(offer, error));
        }
      }
      const put: StoredMod[] = [];
      for (const mod of found.values()) if (await this.mayStore(mod.id, [...found.values()])) put.push(mod);
      this.tell([...(put.length > 0 ? await this.store(put) : []), ...news]);
    });
  }

  /**
   * A broken copy, an older one or another mod takes the place of a stored mod or an example only if the player agrees.
   * Any mod takes the place of a bundled pack only if the player agrees.
   */
  private async mayStore(id: string, offered: readonly StoredMod[]): Promise<boolean> {
    const kept = this.shelf.copyOf(id) ?? this.lineup.shipped(id);
    if (!kept) return true;
    const { loader, served } = this.shell.parts.library;
    // The new copy is the one to test, even if a mod from `--mod` overrides it.
    const standIn = this.lineup.find(id)?.source;
    const lineup = this.shelf.lineup(
      served.filter(({ source }) => source !== standIn),
      offered,
    );
    const mod = lineup.find(id);
    if (!mod) return true;
    const problems = trialOf(loader, lineup, mod).leftOut.get(mod.source);
    const errors = problems?.filter(({ severity }) => severity === "error") ?? [];
    const [problem] = describeProblems(errors.slice(0, 1), [mod.source]);
    const why = problems ? "broken" : doubtAbout(mod.label, kept.label);
    if (!why && kept.origin !== "bundled") return true;
    const versions = { had: fullVersion(kept.label), version: fullVersion(mod.label) };
    const values = { ...versions, other: shortName(mod.name), origin: kept.origin, why: why ?? "same" };
    return this.ask({ kind: kept.origin === "added" ? "replace" : "displace", name: kept.name, values, problem });
  }

  private async store(put: readonly StoredMod[]): Promise<News[]> {
    const replaced = new Set(put.filter(({ id }) => this.shelf.holds(id)).map(({ id }) => id));
    const lineup = this.shelf.lineup(this.shell.parts.library.served, put);
    const mods = put.flatMap(({ id }) => lineup.find(id) ?? []);
    const needs = mods.flatMap((mod) =>
      lineup.needsOf(mod).flatMap((need) => (lineup.isOn(need) || mods.includes(need) ? [] : [{ need, mod }])),
    );
    const ids = [...needs.map(({ need }) => need.id), ...mods.map(({ id }) => id)];
    await this.change({ put, choose: (choices) => turned(choices, ids, true) });
    this.selected = mods.at(-1)?.id;
    this.refresh();
    return [
      ...put.flatMap(({ id }) => this.lineup.find(id) ?? []).flatMap((mod) => this.newsOf(mod, replaced.has(mod.id))),
      ...needs.map(({ need, mod }) => ({ id: "mods-also-on", values: { name: need.name, other: mod.name } })),
      ...(this.open ? [] : this.warnings),
    ];
  }

  /** What has become of a mod that was just stored, and when it will be in a game. */
  private newsOf(mod: Mod, replaced: boolean): News[] {
    const { lineup, held, shell } = this;
    const { loader, heldByRoom } = shell.parts.library;
    const values = { name: mod.name };
    if (mod.origin === "fixed") return [{ id: "mods-added-shadowed", values }];
    const id = replaced ? "mods-replaced" : "mods-added";
    const shipped = replaced ? undefined : lineup.shipped(mod.id);
    const displaced = shipped ? [{ id: "mods-displaces", values: { name: shipped.name, origin: shipped.origin } }] : [];
    const withState = (state: string) => [{ id, values: { ...values, state }, bad: state === "broken" }, ...displaced];
    if (held) return withState("held");
    if (!shell.match && !heldByRoom) return withState(this.isLeftOut(mod) ? "broken" : "on");
    if (trialOf(loader, lineup, mod).leftOut.has(mod.source)) return withState("broken");
    return heldByRoom ? [{ id: `${id}-in-room`, values }, ...displaced] : withState("waiting");
  }

  /** Every listed mod is first given a choice, which fixes its position, so that no row jumps when it is turned on. */
  private async change(edit: Edit): Promise<void> {
    const listed = this.lineup.own.map(({ id }) => id);
    const choose = (choices: Choices) => edit.choose(including(choices, listed));
    if (await this.shelf.change({ ...edit, choose })) this.tellOtherTabs();
  }

  private ask(question: Omit<Question, "answer">): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (yes: boolean) => {
        this.question = undefined;
        this.shell.parts.onChange();
        resolve(yes);
      };
      this.question = { ...question, answer };
      this.shell.pause();
    });
  }

  private tell(news: readonly News[]): void {
    this.news = [...news.filter(({ bad }) => bad), ...news.filter(({ bad }) => !bad)];
    clearTimeout(this.newsTimer);
    this.newsTimer = window.setTimeout(() => {
      if (!this.open) this.show({ open: false });
    }, NEWS_MS);
  }

  private refresh(): void {
    this.reviews = new WeakMap();
    if (this.install()) this.shell.usePacks();
  }

  /** Runs operations one at a time, so that none reads what another is changing. */
  private inTurn(work: () => Promise<void>): void {
    this.queue = this.queue
      .then(work)
      .then(() => {
        this.refresh();
        this.shell.parts.onChange();
      })
      .catch(reportError);
  }
}
