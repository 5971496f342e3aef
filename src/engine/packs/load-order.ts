// Which packs can load, in what order, and whose names each can see.
import satisfies from "semver/functions/satisfies.js";
import { closestName, didYouMean } from "../script/content-error.ts";
import type { SourceLocation } from "../script/yaml-node.ts";
import { BASE_PACK_ID, type Pack } from "./manifest.ts";
import { isMisspelling } from "./name-index.ts";
import type { ProblemCollector } from "./problems.ts";

export interface OrderedPack extends Pack {
  /** The other packs whose names this pack can see: all that it depends on or loads after, directly or indirectly. */
  readonly sees: ReadonlySet<string>;
}

/** One pack's wish to load after another. */
interface Wait {
  readonly later: string;
  readonly earlier: string;
  readonly at: SourceLocation;
  /** Where waits form a circle, those of a lower rank are kept. */
  readonly rank: number;
  /** It comes from the earlier pack's `before`, so the later pack does not see the earlier one's names. */
  readonly grantsNoNames?: boolean;
}

/** For each pack, the packs that it waits for. */
type Graph = ReadonlyMap<string, Set<string>>;

function byId<P extends Pack>(packs: readonly P[], problems: ProblemCollector): Map<string, P> {
  const known = new Map<string, P>();
  for (const pack of packs) {
    const twin = known.get(pack.id);
    if (twin) problems.error(pack.at, `Two packs have the id \`${pack.id}\`.`, [twin.at]);
    else known.set(pack.id, pack);
  }
  return known;
}

function wrongVersion({ version }: Pack, range: string): string {
  const isBare = /^v?\d[\d.]*$/.test(range) && satisfies(version, `>=${range}`);
  return `but this is version ${version}.${isBare ? ` To accept later versions too, write \`">=${range}"\`.` : ""}`;
}

function checkDependencies(pack: Pack, known: ReadonlyMap<string, Pack>, problems: ProblemCollector): boolean {
  const unmet = [...pack.depends].filter(([id, { range, at }]) => {
    const other = known.get(id);
    if (other && satisfies(other.version, range, { includePrerelease: true })) return false;
    const hint = closestName(id, known.keys()) ? didYouMean(id, known.keys()) : " Turn it on, or give its folder too.";
    const found = other ? wrongVersion(other, range) : `which is not loaded.${hint}`;
    problems.error(at, `\`${pack.id}\` needs \`${id}\` ${range}, ${found}`, other && [other.at]);
    return true;
  });
  return unmet.length === 0;
}

/** `after`, `before` and `conflicts` may name a pack that is absent, so a misspelt id would otherwise pass without a word. */
function warnOfMisspeltIds(pack: Pack, known: ReadonlyMap<string, Pack>, problems: ProblemCollector): void {
  const lists = [pack.depends, pack.after, pack.before, pack.conflicts];
  const unnamed = [...known.keys()].filter((id) => id !== pack.id && !lists.some((list) => list.has(id)));
  const check = (id: string, at: SourceLocation, purpose: string) => {
    const near = unnamed.find((other) => isMisspelling(id, other));
    if (near && !known.has(id))
      problems.warning(at, `There is no pack \`${id}\` ${purpose}. Did you mean \`${near}\`?`);
  };
  for (const [id, at] of pack.after) check(id, at, "to load after");
  for (const [id, at] of pack.before) check(id, at, "to load before");
  for (const [id, { at }] of pack.conflicts) check(id, at, "to conflict with");
}

/** The error belongs to the later of two packs that conflict, so that the game leaves out only that one. */
function reportConflicts(inOrder: readonly Pack[], problems: ProblemCollector): void {
  const objection = (from: Pack, to: Pack) => {
    const conflict = from.conflicts.get(to.id);
    return conflict && satisfies(to.version, conflict.range, { includePrerelease: true }) ? conflict.at : undefined;
  };
  for (const [position, later] of inOrder.entries())
    for (const earlier of inOrder.slice(0, position)) {
      const [own, other] = [objection(later, earlier), objection(earlier, later)];
      if (!own && !other) continue;
      const message = `\`${later.id}\` cannot be on together with \`${earlier.id}\`, because \`${(own ? later : earlier).id}\` says that they conflict. Turn one of them off.`;
      problems.error(own ?? later.at, message, [other ?? earlier.at]);
    }
}

/** Leaves out each pack whose needs are not met, and then each pack that needs one of those. */
function loadable<P extends Pack>(known: ReadonlyMap<string, P>, problems: ProblemCollector): P[] {
  const packs = [...known.values()];
  const leftOut = new Set(packs.filter((pack) => !checkDependencies(pack, known, problems)));
  for (const { id } of leftOut)
    for (const pack of packs) if (id === BASE_PACK_ID || pack.depends.has(id)) leftOut.add(pack);
  return packs.filter((pack) => !leftOut.has(pack));
}

/** Ranked so that the base game counts most, then `depends`, `after` and `before`. Within each, the player's order wins. */
function waitsAmong(packs: readonly Pack[]): Wait[] {
  const waits = packs.flatMap((pack, position) =>
    packs.flatMap(({ id: earlier }, otherPosition): Wait[] => {
      const wait = (at: SourceLocation, rank: number) => [{ later: pack.id, earlier, at, rank }];
      const againstOrder = Number(otherPosition > position);
      const [needed, named] = [pack.depends.get(earlier), pack.after.get(earlier)];
      if (earlier === BASE_PACK_ID && pack.id !== BASE_PACK_ID) return wait(pack.at, 0);
      if (needed) return wait(needed.at, 1 + againstOrder);
      return named ? wait(named, 3 + againstOrder) : [];
    }),
  );
  for (const [position, { id: earlier, before }] of packs.entries())
    for (const [later, at] of before) {
      const laterPosition = packs.findIndex(({ id }) => id === later);
      if (laterPosition >= 0)
        waits.push({ later, earlier, at, rank: 5 + Number(position > laterPosition), grantsNoNames: true });
    }
  return waits.sort((a, b) => a.rank - b.rank);
}

/** A shared pack never waits for a personal one, so personal mods change neither the order of the others nor what they see. */
function withoutWaitsForPersonal(
  waits: readonly Wait[],
  known: ReadonlyMap<string, Pack>,
  problems: ProblemCollector,
): Wait[] {
  return waits.filter(({ later, earlier, at, grantsNoNames }) => {
    if (known.get(later)?.isPersonal || !known.get(earlier)?.isPersonal) return true;
    if (grantsNoNames)
      problems.warning(
        at,
        `A personal mod loads after every mod that is not personal, so it cannot load before \`${later}\`.`,
      );
    return false;
  });
}

function reachedFrom(id: string, graph: Graph): Set<string> {
  const reached = new Set([id]);
  for (const each of reached) for (const next of graph.get(each) ?? []) reached.add(next);
  return reached;
}

function circleWarning({ later, earlier }: Wait): string {
  if (later === earlier) return `\`${later}\` names itself here, which does nothing. Delete it.`;
  return `\`${later}\` and \`${earlier}\` wait for each other in a circle, so \`${later}\` loads first despite this line.`;
}

/**
 * Dependencies first and personal mods last, otherwise in the order given. A pack whose needs are not met is left out.
 * A circle is broken with a warning, and its packs still see each other's names, so the order only settles whose patch
 * wins.
 */
export function inLoadOrder<P extends Pack>(given: readonly P[], problems: ProblemCollector): (P & OrderedPack)[] {
  const known = byId(
    [...given].sort((a, b) => Number(a.isPersonal) - Number(b.isPersonal)),
    problems,
  );
  const packs = loadable(known, problems);
  const emptyGraph = (): Graph => new Map(packs.map(({ id }) => [id, new Set()]));
  const [wished, kept] = [emptyGraph(), emptyGraph()];
  for (const wait of withoutWaitsForPersonal(waitsAmong(packs), known, problems)) {
    if (!wait.grantsNoNames) wished.get(wait.later)?.add(wait.earlier);
    if (reachedFrom(wait.earlier, kept).has(wait.later)) problems.warning(wait.at, circleWarning(wait));
    else kept.get(wait.later)?.add(wait.earlier);
  }
  const placed = new Set<P>();
  const place = (pack: P): void => {
    if (placed.has(pack)) return;
    for (const other of packs) if (kept.get(pack.id)?.has(other.id)) place(other);
    placed.add(pack);
  };
  for (const pack of packs) {
    warnOfMisspeltIds(pack, known, problems);
    place(pack);
  }
  reportConflicts([...placed], problems);
  return [...placed].map((pack) => ({ ...pack, sees: new Set([...reachedFrom(pack.id, wished)].slice(1)) }));
}

/**
 * The order in which translations apply. It is the load order, except that a shared pack which names a personal one under
 * `after` still overrides that one's messages.
 */
export function inTranslationOrder<P extends OrderedPack>(packs: readonly P[]): P[] {
  const personal = packs.filter(({ isPersonal }) => isPersonal);
  const overrides = (pack: P) => !pack.isPersonal && personal.some(({ id }) => pack.after.has(id));
  return [...packs.filter((pack) => !overrides(pack)), ...packs.filter(overrides)];
}
