// The section `levels`.
import type { Kit } from "../../levels/draft.ts";
import type { Prefab } from "../../levels/prefab.ts";
import type { SectionKey } from "../../runtime/content.ts";
import { type Phrase, Types } from "../../runtime/value.ts";
import type { Section } from "../../script/feature.ts";
import { optional, record, required } from "../../script/shapes/record.ts";
import { boolean, definitionIn, nameIn, oneOf, phrase } from "../../script/shapes/scalars.ts";
import { rooms } from "./prefabs.ts";

export interface Level extends Kit {
  readonly name: Phrase;
  /** Its world is stored when the crew leaves, and not discarded. */
  readonly stays: boolean;
  readonly room: Prefab;
}

export const levels: SectionKey<Level> = { name: "levels" };

export const levelsSection: Section<Level> = {
  ...levels,
  about: "Places to go: a generator and its settings.",
  readable: { name: Types.phrase },
  shape: record({
    name: required(phrase, "What players call it."),
    stays: optional(boolean, "Its world is stored when the crew leaves, and not discarded.", false),
    generator: required(oneOf(["room"]), "How it is made."),
    room: required(definitionIn(rooms), "The room that is the whole level."),
    tiles: required(
      record({
        space: required(nameIn("tiles"), "Outside."),
        floor: required(nameIn("tiles"), "A map's `.`."),
        wall: required(nameIn("tiles"), "A map's `#`."),
      }),
      "The tiles that it is built of.",
    ),
    agents: required(
      record({
        room: required(nameIn("agents"), "Stands for each room."),
        lamp: required(nameIn("agents"), "Lights the rooms that name no lamp."),
        exit: optional(nameIn("agents"), "Lies where the crew starts."),
      }),
      "The agents that it is fitted with.",
    ),
  }),
};
