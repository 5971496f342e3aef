import type { ValueType } from "../../runtime/value.ts";
import type { Section } from "../feature.ts";
import { fields, recordFrom, recordTypes } from "../shapes/declarations.ts";
import { record, required } from "../shapes/record.ts";
import { refine } from "../shapes/shape.ts";

export const recordTypesSection: Section<ValueType> = {
  ...recordTypes,
  about: "Record types with names, so that `{ record: NAME }` can stand for their fields anywhere.",
  shape: refine(
    record({ fields: required({ ...fields, from: recordFrom }, "Its fields, declared like a component's settings.") }),
    (read) => read.fields,
  ),
  inertUntilNamed: true,
};
