// Checks untrusted data against a JSON Schema.
import { Ajv, type ValidateFunction } from "ajv";

/** An error's path is truncated, because it is made of the data's own keys, which may be of any length. */
const MAX_CHARACTERS = 200;

/**
 * Returns a function that says what is wrong with the `subject`, if anything is. The schema is compiled at its first
 * use.
 */
export function checkerOf(subject: string, schema: object): (data: unknown) => string | undefined {
  let isValid: ValidateFunction | undefined;
  return (data) => {
    isValid ??= new Ajv({ strict: false, meta: false, validateSchema: false }).compile(schema);
    const [first] = isValid(data) ? [] : (isValid.errors ?? []);
    return first && `${subject}${first.instancePath.slice(0, MAX_CHARACTERS)} ${first.message}`;
  };
}
