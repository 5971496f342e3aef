// Resolves what an agent is drawn with. All code that draws or measures a look starts here.

import type { Agent, AgentDefinition } from "../../engine/runtime/agent.ts";
import { agents } from "../../engine/runtime/content.ts";
import { defaultsOf } from "../../engine/runtime/field.ts";
import { type LookSettings, likeness, look } from "./look.ts";
import { type LookPart, type LookParts, PartValue } from "./parts.ts";
import { withSkin } from "./worn-skins.ts";

/** The settings of a `look`. Compiled rigs are cached by the identity of `parts` and `clips`, so keep those stable. */
export type Look = LookSettings;

const NO_LOOK = defaultsOf(look.settings) as unknown as Look;
/** Keeps the names of a likeness's parts apart from those of the agent's own. */
const LIKENESS_PREFIX = "likeness.";

export function lookOfDefinition(definition: AgentDefinition | undefined): Look {
  return (definition?.components.get(look)?.settings as Look | undefined) ?? NO_LOOK;
}

/** Expressions are left out, because they would read the state of an agent that does not exist. */
function likenessParts(parts: LookParts, fade: number): [string, LookPart][] {
  const isSteady = (part: LookPart | undefined): boolean => {
    for (let at = part; at; at = parts.get(at.parent ?? "")) if (at.when) return false;
    return !part?.formulas.some(({ offset }) => offset < PartValue.tilt);
  };
  return [...parts]
    .filter(([, part]) => isSteady(part))
    .map(([name, part]) => [
      LIKENESS_PREFIX + name,
      {
        ...part,
        parent: part.parent && LIKENESS_PREFIX + part.parent,
        holds: undefined,
        fade: Math.max(part.fade, fade),
        formulas: [],
      },
    ]);
}

const likenesses = new WeakMap<Agent, { own: Look; model: Look; fade: number; merged: Look }>();

function withLikeness(agent: Agent, own: Look): Look {
  const like = agent.get(likeness);
  if (!like?.state.of) return own;
  const model = lookOfDefinition(agent.world.game.content.all(agents).get(like.state.of));
  const { fade } = like.settings;
  const known = likenesses.get(agent);
  if (known?.own === own && known.model === model && known.fade === fade) return known.merged;
  const merged = { ...own, parts: new Map([...own.parts, ...likenessParts(model.parts, fade)]) };
  likenesses.set(agent, { own, model, fade, merged });
  return merged;
}

/** The look that an agent is drawn with, which is its `look` and whatever the view adds to that. */
export function effectiveLookOf(agent: Agent): Look {
  const own = agent.get(look)?.settings;
  return own ? withLikeness(agent, withSkin(agent, own)) : NO_LOOK;
}
