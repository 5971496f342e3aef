// Finds the clips that an event starts, in the looks of its target, of the target's holder and of what the target carries.
import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import type { Dispatch } from "../../../engine/runtime/event.ts";
import { effectiveLookOf } from "../effective-look.ts";
import type { PlayedClip } from "../played-clips.ts";
import type { ClipMixer } from "./clip-mixer.ts";
import { lookFrameOf } from "./look-frame.ts";
import { rigOfLook } from "./rig.ts";

/** Keeps the mixers of the agents that one viewer is shown. */
export interface MixerStore {
  readonly viewer: Agent | null;
  mixerOf(agent: Agent): ClipMixer;
  onClipStarted(agent: Agent, name: string): void;
}

function triggerIn(store: MixerStore, agent: Agent, dispatch: Dispatch, relations: readonly PlayedClip["of"][]): void {
  const look = effectiveLookOf(agent);
  if (look.clips.size === 0) return;
  const { clips } = rigOfLook(look);
  for (const [index, { name, of, triggers }] of clips.entries()) {
    if (!relations.includes(of) || !triggers.some(({ event }) => event === dispatch.type.id)) continue;
    const frame = lookFrameOf(agent, store.viewer, dispatch);
    if (store.mixerOf(agent).trigger(index, frame, agent.world.tick / TICKS_PER_SECOND))
      store.onClipStarted(agent, name);
  }
}

const RELATIONS = { self: ["self"], holder: ["holder"], held: ["held", "carried"], carried: ["carried"] } as const;

export function triggerClips(store: MixerStore, dispatch: Dispatch): void {
  const { target, cancelled } = dispatch;
  if (cancelled) return;
  triggerIn(store, target, dispatch, RELATIONS.self);
  for (const item of target.carried) triggerIn(store, item, dispatch, RELATIONS.holder);
  const isHeld = target.slot === "hand" || target.slot === "off_hand";
  if (target.holder) triggerIn(store, target.holder, dispatch, isHeld ? RELATIONS.held : RELATIONS.carried);
}
