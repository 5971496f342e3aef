import type { TieredPoint } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Field } from "../../runtime/field.ts";
import { Types } from "../../runtime/value.ts";

export interface ArgumentField<T> extends Field<T> {
  /** If this is true, the argument defaults to `self`. */
  readonly orSelf?: boolean;
}

const UNUSED = undefined as never;

/** Kinds of argument for actions and functions, beyond those of `field`. */
export const argumentField = {
  /** A required agent. Passing none throws a `ScriptError`. */
  agent: (about: string): ArgumentField<Agent> => ({ type: Types.agent, about, default: UNUSED, required: true }),
  agentOrSelf: (about: string): ArgumentField<Agent> => ({ ...argumentField.agent(about), orSelf: true }),
  placeOrSelf: (about: string): ArgumentField<TieredPoint> => ({
    type: Types.point,
    about,
    default: UNUSED,
    orSelf: true,
  }),
  /** The full name of a definition. */
  name: (section: string, about: string): ArgumentField<string> => ({
    type: { kind: "ref", section },
    about,
    default: UNUSED,
    required: true,
  }),
  /** Makes an argument optional, with undefined as its default. */
  maybe: <T>(field: Field<T>): ArgumentField<T | undefined> => ({ ...field, default: undefined }),
};
