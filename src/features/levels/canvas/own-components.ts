import type { Formula } from "../../../engine/script/frame.ts";
import { scriptedComponents } from "../../../engine/script/sections/component-map.ts";
import { refine, type Shape } from "../../../engine/script/shapes/shape.ts";
import type { InstanceValues } from "../generation/level-layout.ts";

/** The components of one placed agent or room, with values as in `attach`. */
export const ownComponents: Shape<Formula<InstanceValues["components"]>> = refine(
  scriptedComponents,
  (read) => (frame) => Object.fromEntries([...read].map(([type, values]) => [type.id, values(frame)])),
);
