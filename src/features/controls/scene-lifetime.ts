// Ends an input lock or a camera shot when the script that began it can no longer end it, so that no player is stranded.

import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import { detach } from "../../engine/runtime/attach.ts";
import type { Component } from "../../engine/runtime/component.ts";
import { field, type ValuesOf } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";

export const sceneState = {
  /** The `world` of the level in which the scene began. */
  level: field.internal(null, Types.agent),
  /**
   * The game's tick at the last check. A gap means that the crew has been in another level. It stays -1 if the
   * component came from a plain `attach`, and then only a script ends it.
   */
  checked: field.internal(-1, Types.number),
  /** The agent whose script began the scene. It is null if the scene has a time limit. */
  owner: field.internal(null, Types.agent),
  /** An owner that is destroyed in the tick in which it begins the scene has left the ending to another script. */
  has_owner: field.internal(false, Types.boolean),
};

type SceneState = ValuesOf<typeof sceneState>;

/** The state for a scene that a script begins now, and that lasts `seconds` if those are given. */
export function newSceneState({ world, self }: ScriptFrame, seconds: number | undefined): SceneState {
  return { level: world.root, checked: world.game.tick, owner: seconds === undefined ? self : null, has_owner: false };
}

function endIfAbandoned({ self, type, state }: Component<Record<never, never>, SceneState>): void {
  if (state.checked < 0) return;
  const { root, game } = self.world;
  const hasTravelled = state.level !== root || game.tick > state.checked + 1;
  const isOwnerHere = state.owner?.present === true;
  if (hasTravelled || (state.has_owner && !isOwnerHere)) detach(self, type);
  state.checked = game.tick;
  state.has_owner = isOwnerHere;
}

export const sceneCheck = { every: () => 1 / TICKS_PER_SECOND, run: endIfAbandoned };
