// The generator `room`, for which one prefab is the whole level.

import { required } from "../../engine/script/shapes/record.ts";
import { definitionIn } from "../../engine/script/shapes/scalars.ts";
import { assembleLayout, singlePartAssembly } from "./generation/level-assembly.ts";
import { LevelDraft, roomAtOrigin } from "./generation/level-draft.ts";
import { defineGenerator } from "./generator.ts";
import { kitKeys } from "./kit.ts";
import { requireMap, rooms } from "./prefabs.ts";

export const roomGenerator = defineGenerator("room", {
  about: "One room, as it is drawn.",
  keys: { ...kitKeys, room: required(definitionIn(rooms), "The room that is the whole level.") },
  generate({ room, ...kit }, context) {
    const prefab = requireMap(room);
    const placed = roomAtOrigin(prefab, prefab.orientations[0]);
    const draft = new LevelDraft(kit, placed, [placed]);
    draft.furnish(context.random);
    draft.setEntrance(placed);
    return assembleLayout(singlePartAssembly(draft), context);
  },
});
