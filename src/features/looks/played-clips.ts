// The `clips` of a look, which say when each clip plays.
import { destroyed } from "../../engine/runtime/event.ts";
import { ContentError, closestName, quoteAll } from "../../engine/script/content-error.ts";
import type { Scope } from "../../engine/script/scope.ts";
import { readAll, readEach } from "../../engine/script/scope.ts";
import { mapOf, optional, record } from "../../engine/script/shapes/record.ts";
import { boolean, definitionIn, duration, number } from "../../engine/script/shapes/scalars.ts";
import { condition } from "../../engine/script/shapes/scripts.ts";
import { deferred, refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { entriesOf, type YamlNode } from "../../engine/script/yaml-node.ts";
import { type Clip, clipShape, clips } from "./clips.ts";
import { checkTriggerKeys, triggerMembers } from "./event-triggers.ts";
import { forViewer, type LookParts, numberOrFormula } from "./parts.ts";

/** The default seconds of blending. An event's clip starts sharply, because it usually shows a blow or a shot. */
const BLEND_SECONDS = { usual: 0.15, intoEvent: 0.05 };

/** Each check compares a name with all of a look's parts, so only this many of a clip's missing parts are checked. */
const MAX_SPELLING_CHECKS = 32;

const namedClip = definitionIn(clips);
const namedOrInline: Shape<Clip> = {
  schema: { if: { type: "object" }, then: clipShape.schema, else: namedClip.schema },
  from: (node, scope) => (node.kind === "map" ? clipShape : namedClip).from(node, scope),
};

const writtenPlay = refine(
  record({
    clip: optional(namedOrInline, "The name of one of `clips`, or a clip written here. Left out, it is this key."),
    when: optional(deferred(condition), "It plays while this holds. With `on`, the event plays it only if this holds."),
    ...triggerMembers,
    speed: optional(deferred(numberOrFormula({ min: -100, max: 100 })), "How fast it plays, where 1 is as written."),
    blend: optional(duration, "How long it takes to blend in and out. Left out, it is 150ms, or 50ms into an event's."),
    blend_out: optional(duration, "How long it takes to blend out, if that differs."),
    priority: optional(number(), "Where clips move the same property of a part, the highest wins.", 0),
    add: optional(boolean, "Its movement is added to that of the clips below it, and does not replace theirs.", false),
    in_step: optional(
      boolean,
      "Agents that come into view with this loop playing are all at the same point of it.",
      false,
    ),
  }),
  (read, node) => ({ ...read, node }),
);

function playFrom(name: string, read: ReturnType<typeof writtenPlay.from>, scope: Scope) {
  const { node, on, of, priority, add } = read;
  const entries = entriesOf(node);
  const locationOf = (key: string) => (entries.get(key) ?? node).keyAt;
  checkTriggerKeys(on, node);
  if (of === "self" && on.some(({ id }) => id === destroyed.id))
    throw new ContentError(
      locationOf("on"),
      "An agent that is destroyed is no longer drawn, so this clip could never be seen. Play it on an earlier event.",
    );
  const expressionsIn = (inner: Scope) =>
    readEach(scope, { when: () => read.when?.(inner), speed: () => read.speed?.(inner) ?? 1 });
  const { clip, triggers, steady } = readEach(scope, {
    clip: () => read.clip ?? scope.linker.get(clips, name, node.keyAt),
    triggers: () => readAll(scope, on, (event) => ({ event: event.id, ...expressionsIn({ ...scope, event }) })),
    steady: () => (on.length === 0 ? expressionsIn(scope) : undefined),
  });
  if (!steady && clip.repeat === "hold")
    throw new ContentError(
      locationOf("on"),
      "A clip with `repeat: hold` needs `when` in place of `on`, so that a player who missed the event sees its pose too. For a death, write `when: not alive(self)`.",
    );
  return {
    clip,
    /** The condition and the speed of a clip that no event plays. */
    steady,
    triggers,
    of,
    repeat: steady ? clip.repeat : "once",
    blendIn: read.blend ?? (steady ? BLEND_SECONDS.usual : BLEND_SECONDS.intoEvent),
    blendOut: read.blend_out ?? read.blend ?? BLEND_SECONDS.usual,
    priority,
    add,
    inStep: read.in_step,
  };
}

/** A clip that is played by itself, with no condition, as a picture shows it. */
export function alwaysPlayed(clip: Clip): PlayedClip {
  const playback = { blendIn: 0, blendOut: 0, priority: 0, add: false, inStep: true };
  return { ...playback, clip, steady: { when: undefined, speed: 1 }, triggers: [], of: "self", repeat: clip.repeat };
}

/** A clip, with when and how a look plays it. */
export type PlayedClip = ReturnType<typeof playFrom>;
export type PlayedClips = ReadonlyMap<string, PlayedClip>;

export const playedClips: Shape<PlayedClips> = forViewer(
  refine(
    mapOf(writtenPlay),
    (written, _, scope) => new Map(readAll(scope, written, ([name, read]) => [name, playFrom(name, read, scope)])),
  ),
);

/**
 * A clip may name parts that a look lacks, so that it suits many looks. This warns only if such a name looks misspelt,
 * or if the clip moves nothing at all.
 */
export function warnOfUnmatchedParts(played: PlayedClips, parts: LookParts, node: YamlNode, { linker }: Scope): void {
  if (parts.size === 0) return;
  for (const [name, { clip }] of played) {
    const { keyAt } = entriesOf(node).get(name) ?? node;
    const missing = [...clip.parts.keys()].filter((part) => !parts.has(part));
    if (missing.length === 0) continue;
    const unmoved = [...parts.keys()].filter((part) => !clip.parts.has(part));
    const [misspelt] = missing.slice(0, MAX_SPELLING_CHECKS).flatMap((part) => {
      const near = closestName(part, unmoved);
      return near ? [`the part \`${part}\`, which this look does not have. Did you mean \`${near}\`?`] : [];
    });
    if (misspelt) linker.warn(keyAt, `The clip \`${name}\` moves ${misspelt}`);
    else if (missing.length > 0 && missing.length === clip.parts.size && clip.tracks.length === 0)
      linker.warn(keyAt, `The clip \`${name}\` moves only parts that this look does not have: ${quoteAll(missing)}.`);
  }
}
