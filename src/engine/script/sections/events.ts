import { events } from "../../runtime/content.ts";
import { createEventType, type EventType } from "../../runtime/event.ts";
import type { Section } from "../feature.ts";
import { fields } from "../shapes/declarations.ts";
import { optional, record } from "../shapes/record.ts";
import { boolean, text } from "../shapes/scalars.ts";
import { refine } from "../shapes/shape.ts";

export const eventsSection: Section<EventType> = {
  ...events,
  about: "What can be sent to an agent.",
  shape: refine(
    record({
      about: optional(text, "When it is sent, and to whom.", ""),
      fields: optional(fields, "What it carries.", new Map()),
      noisy: optional(boolean, "It is sent so often that the workshop's trace leaves it out, unless asked.", false),
    }),
    (read, _, { id }) => ({ ...createEventType(id, read.about, read.fields), noisy: read.noisy }),
  ),
};
