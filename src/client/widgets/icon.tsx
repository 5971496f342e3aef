import { useMemo } from "preact/hooks";
import type { Agent } from "../../engine/runtime/agent.ts";
import { appearanceOf, iconOf } from "../../features/looks/view/item-icon.ts";
import { dataUrlOf } from "../hud/canvas/bitmap.ts";

export function Icon({ thing }: { readonly thing: Agent }) {
  const { key, boxes } = appearanceOf(thing);
  const picture = useMemo(() => dataUrlOf(iconOf(boxes)), [key]);
  return <img class="icon" src={picture} alt="" />;
}
