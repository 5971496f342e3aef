// Finds the clips that an event starts, in the looks of its target, of the target's holder and of what the target carries.
import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import type { Dispatch } from "../../../engine/runtime/event.ts";
import { effectiveLookOf } from "../effective-look.ts";
import { forEachReactor, type Relation } from "../event-triggers.ts";
import type { ClipMixer } from "./clip-mixer.ts";
import { lookFrameOf } from "./look-frame.ts";
import { rigOfLook } from "./rig.ts";

/** Keeps the mixers of the agents that one viewer is shown. */
export interface MixerStore {
  readonly viewer: Agent | null;
  mixerOf(agent: Agent): ClipMixer;
  onClipStarted(agent: Agent, name: string): void;
}

function triggerIn(store: MixerStore, agent: Agent, dispatch: Dispatch, relations: readonly Relation[]): void {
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

export function triggerClips(store: MixerStore, dispatch: Dispatch): void {
  forEachReactor(dispatch, (agent, relations) => triggerIn(store, agent, dispatch, relations));
}
