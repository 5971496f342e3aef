import { signal } from "@preact/signals";
import { UnreadablePack } from "../../../engine/packs/files.ts";
import { BASE_PACK_ID } from "../../../engine/packs/manifest.ts";
import { describeProblems } from "../../../engine/packs/problems.ts";
import type { App } from "../../app/app.ts";
import { Revision } from "../../app/revision.ts";
import type { InstalledMods } from "../../storage/mods/installed-mods.ts";
import type { Mod } from "../../storage/mods/mod.ts";
import { type ModChoices, withChoicesFor, withEnabled, withSwapped } from "../../storage/mods/mod-choices.ts";
import type { ModList } from "../../storage/mods/mod-list.ts";
import { fullVersion, updateWarning } from "../../storage/mods/mod-metadata.ts";
import type { StoredMod } from "../../storage/mods/mod-records.ts";
import type { ModStoreEdit } from "../../storage/mods/mod-store.ts";
import { watchOtherTabs } from "../../storage/mods/tab-sync.ts";
import { displayName } from "./mod-notices.tsx";
import { reviewOf, trialLoad } from "./mod-review.ts";
import { type ModUpload, NotAMod, readMods } from "./mod-upload.ts";
import type { ModNotice, ModQuestion, ModReview } from "./view-model.ts";

const NOTICE_MS = 12_000;

type ModsHost = Pick<App, "screens" | "loadedPacks" | "match" | "usePacks" | "usePersonalMods" | "pause">;

function uploadErrorNotice({ name }: ModUpload, error: unknown): ModNotice {
  if (error instanceof NotAMod) return { id: `mods-not-${error.kind}`, values: { name }, bad: true };
  const why = error instanceof UnreadablePack ? error.message : String(error);
  return { id: "mods-unreadable", values: { name, why }, bad: true };
}

/**
 * The controller of the mods screen. It adds, removes, enables and reorders the player's mods, and installs the result
 * into the game.
 */
export class ModManager {
  /** Whether files are being dragged over the window. */
  readonly hovering = signal(false);
  readonly selected = signal<string>();
  readonly notices = signal<readonly ModNotice[]>([]);
  /** Stands for `installedMods` and the loaded packs. */
  private readonly revision = new Revision();
  private reviews = new WeakMap<object, ModReview>();
  private queue = Promise.resolve();
  private noticeTimer: number | undefined;
  private readonly tellOtherTabs: () => void;

  constructor(
    readonly app: ModsHost,
    readonly installedMods: InstalledMods,
    /** True under `?mods=off`, where choices can be changed but none of the player's mods is loaded. */
    readonly modsDisabled: boolean,
  ) {
    this.tellOtherTabs = watchOtherTabs(() => this.readAgain());
    // Each means that the game lacks mods which the player expects.
    if (installedMods.storageError === "later" || installedMods.examplesMissing || installedMods.clashingIds.length > 0)
      this.notify(this.warnings);
    this.enqueue(() => installedMods.fetchExamples());
  }

  get modList(): ModList {
    this.revision.track();
    return this.installedMods.modList(this.app.loadedPacks.served);
  }

  /** Warnings that last for the whole visit. The mods screen always shows them. */
  get warnings(): ModNotice[] {
    const { storageError, examplesMissing, clashingIds } = this.installedMods;
    const ids = [
      this.modsDisabled && "mods-held",
      this.app.screens.open.mods && this.app.match && "mods-in-match",
      storageError && `mods-storage-${storageError}`,
      examplesMissing && "mods-no-examples",
    ];
    const clashes = clashingIds.map((name) => ({ id: "mods-copied-clash", values: { name }, bad: true }));
    return [...ids.flatMap((id) => (id ? [{ id, values: {}, bad: true }] : [])), ...clashes];
  }

  /** Whether a mod is enabled but missing from the playable content. */
  isLeftOut({ source }: Mod): boolean {
    const { sources, playable } = this.app.loadedPacks;
    return sources.includes(source) && !playable.packs.some((pack) => pack.source.root === source.root);
  }

  /** Returns undefined while mods are disabled, because loading one may be what hangs the page. */
  review(modList: ModList, mod: Mod): ModReview | undefined {
    if (this.modsDisabled && mod.origin !== "fixed") return undefined;
    const { loader, latest, sources } = this.app.loadedPacks;
    const outcome = () => (sources.includes(mod.source) ? latest : trialLoad(loader, modList, mod));
    const review = this.reviews.get(mod.source) ?? reviewOf(loader, modList, mod, outcome());
    this.reviews.set(mod.source, review);
    return review;
  }

  /** Takes up the changes that have been made outside this page. */
  readAgain(): void {
    this.enqueue(() => this.installedMods.read());
  }

  show(open: boolean): void {
    this.app.screens.set("mods", open);
    this.notices.value = [];
  }

  /** Loads the enabled mods, and returns whether they have changed. A room or a running match takes only the personal ones. */
  install(): boolean {
    const { loadedPacks } = this.app;
    const wanted = this.modsDisabled ? [] : this.modList.enabled;
    const same =
      wanted.length === loadedPacks.installed.length && wanted.every((mod, at) => mod === loadedPacks.installed[at]);
    if (this.app.match || loadedPacks.heldByRoom) return loadedPacks.installPersonal(wanted);
    if (same && !loadedPacks.roomMods) return false;
    loadedPacks.install(wanted);
    return true;
  }

  toggle(id: string): void {
    this.enqueue(async () => {
      const { modList } = this;
      const mod = modList.find(id);
      if (!mod || mod.origin === "fixed") return;
      const on = !modList.isOn(mod);
      const others = on ? modList.dependenciesOf(mod).filter((need) => !modList.isOn(need)) : modList.dependentsOf(mod);
      await this.change({ choose: (choices) => withEnabled(choices, [id, ...others.map((other) => other.id)], on) });
      const said = on ? "mods-also-on" : "mods-also-off";
      this.notify(others.map(({ name }) => ({ id: said, values: { name, other: mod.name } })));
    });
  }

  move(id: string, by: -1 | 1): void {
    this.enqueue(async () => {
      const { reorderable } = this.modList;
      const neighbour = reorderable[reorderable.findIndex((mod) => mod.id === id) + by];
      if (neighbour) await this.change({ choose: (choices) => withSwapped(choices, id, neighbour.id) });
    });
  }

  remove({ id, name }: Mod): void {
    this.enqueue(async () => {
      if (!(await this.confirm({ kind: "remove", name }))) return;
      await this.change({ remove: id, choose: (choices) => choices.filter((choice) => choice.id !== id) });
      const back = this.modList.find(id);
      const returned = back?.origin === "bundled" ? [{ id: "mods-bundled-back", values: { name: back.name } }] : [];
      this.notify([{ id: "mods-removed", values: { name } }, ...returned]);
    });
  }

  add(uploads: readonly ModUpload[]): void {
    this.enqueue(async () => {
      const notices: ModNotice[] = [];
      const found = new Map<string, StoredMod>();
      for (const upload of uploads) {
        try {
          for (const mod of await readMods(upload)) {
            if (mod.id === BASE_PACK_ID) notices.push({ id: "mods-is-base", values: { name: upload.name }, bad: true });
            else if (found.has(mod.id))
              notices.push({ id: "mods-twin", values: { name: upload.name, id: mod.id }, bad: true });
            else found.set(mod.id, mod);
          }
        } catch (error) {
          notices.push(uploadErrorNotice(upload, error));
        }
      }
      const put: StoredMod[] = [];
      for (const mod of found.values()) if (await this.mayStore(mod.id, [...found.values()])) put.push(mod);
      this.notify([...(put.length > 0 ? await this.store(put) : []), ...notices]);
    });
  }

  /**
   * A broken copy, an older one or another mod takes the place of a stored mod or an example only if the player agrees.
   * Any mod takes the place of a bundled pack only if the player agrees.
   */
  private async mayStore(id: string, offered: readonly StoredMod[]): Promise<boolean> {
    const kept = this.installedMods.storedCopyOf(id) ?? this.modList.shipped(id);
    if (!kept) return true;
    const { loader, served } = this.app.loadedPacks;
    // The new copy is the one to test, even if a mod from `--mod` overrides it.
    const standIn = this.modList.find(id)?.source;
    const modList = this.installedMods.modList(
      served.filter(({ source }) => source !== standIn),
      offered,
    );
    const mod = modList.find(id);
    if (!mod) return true;
    const problems = trialLoad(loader, modList, mod).leftOut.get(mod.source);
    const errors = problems?.filter(({ severity }) => severity === "error") ?? [];
    const [problem] = describeProblems(errors.slice(0, 1), [mod.source]);
    const why = problems ? "broken" : updateWarning(mod.metadata, kept.metadata);
    if (!why && kept.origin !== "bundled") return true;
    const versions = { had: fullVersion(kept.metadata), version: fullVersion(mod.metadata) };
    const values = { ...versions, other: displayName(mod.name), origin: kept.origin, why: why ?? "same" };
    return this.confirm({ kind: kept.origin === "added" ? "replace" : "displace", name: kept.name, values, problem });
  }

  private async store(put: readonly StoredMod[]): Promise<ModNotice[]> {
    const replaced = new Set(put.filter(({ id }) => this.installedMods.has(id)).map(({ id }) => id));
    const modList = this.installedMods.modList(this.app.loadedPacks.served, put);
    const mods = put.flatMap(({ id }) => modList.find(id) ?? []);
    const needs = mods.flatMap((mod) =>
      modList.dependenciesOf(mod).flatMap((need) => (modList.isOn(need) || mods.includes(need) ? [] : [{ need, mod }])),
    );
    const ids = [...needs.map(({ need }) => need.id), ...mods.map(({ id }) => id)];
    await this.change({ put, choose: (choices) => withEnabled(choices, ids, true) });
    this.selected.value = mods.at(-1)?.id;
    this.refresh();
    return [
      ...put
        .flatMap(({ id }) => this.modList.find(id) ?? [])
        .flatMap((mod) => this.noticesFor(mod, replaced.has(mod.id))),
      ...needs.map(({ need, mod }) => ({ id: "mods-also-on", values: { name: need.name, other: mod.name } })),
      ...(this.app.screens.open.mods ? [] : this.warnings),
    ];
  }

  /** The notices for a mod that was just stored, which say whether it works and when it takes effect. */
  private noticesFor(mod: Mod, replaced: boolean): ModNotice[] {
    const { modList, modsDisabled, app } = this;
    const { loader, heldByRoom } = app.loadedPacks;
    const values = { name: mod.name };
    if (mod.origin === "fixed") return [{ id: "mods-added-shadowed", values }];
    const id = replaced ? "mods-replaced" : "mods-added";
    const shipped = replaced ? undefined : modList.shipped(mod.id);
    const displaced = shipped ? [{ id: "mods-displaces", values: { name: shipped.name, origin: shipped.origin } }] : [];
    const withState = (state: string) => [{ id, values: { ...values, state }, bad: state === "broken" }, ...displaced];
    if (modsDisabled) return withState("held");
    if (mod.metadata.personal || (!app.match && !heldByRoom)) return withState(this.isLeftOut(mod) ? "broken" : "on");
    if (trialLoad(loader, modList, mod).leftOut.has(mod.source)) return withState("broken");
    return heldByRoom ? [{ id: `${id}-in-room`, values }, ...displaced] : withState("waiting");
  }

  /** Every listed mod is first given a choice, which fixes its position, so that no row jumps when it is turned on. */
  private async change(edit: ModStoreEdit): Promise<void> {
    const listed = this.modList.reorderable.map(({ id }) => id);
    const choose = (choices: ModChoices) => edit.choose(withChoicesFor(choices, listed));
    if (await this.installedMods.change({ ...edit, choose })) this.tellOtherTabs();
  }

  private confirm(question: Omit<ModQuestion, "answer">): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (yes: boolean) => {
        this.app.screens.close("modQuestion");
        resolve(yes);
      };
      this.app.screens.set("modQuestion", { ...question, answer });
      this.app.pause();
    });
  }

  private notify(notices: readonly ModNotice[]): void {
    this.notices.value = [...notices.filter(({ bad }) => bad), ...notices.filter(({ bad }) => !bad)];
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => {
      if (!this.app.screens.open.mods) this.notices.value = [];
    }, NOTICE_MS);
  }

  private refresh(): void {
    this.reviews = new WeakMap();
    if (this.install()) {
      this.app.usePacks();
      this.app.usePersonalMods();
    }
    this.revision.bump();
  }

  /** Runs operations one at a time, so that none reads what another is changing. */
  private enqueue(work: () => Promise<void>): void {
    this.queue = this.queue
      .then(work)
      .then(() => this.refresh())
      .catch(reportError);
  }
}
