import { useMemo } from "preact/hooks";
import type { Agent } from "../runtime/agent.ts";
import { dataUrlOf } from "../view/hud/bitmap.ts";
import { appearanceOf, iconOf } from "../view/hud/icon.ts";

export function Icon({ thing }: { readonly thing: Agent }) {
  const { key, boxes } = appearanceOf(thing);
  const picture = useMemo(() => dataUrlOf(iconOf(boxes)), [key]);
  return <img class="icon" src={picture} alt="" />;
}
