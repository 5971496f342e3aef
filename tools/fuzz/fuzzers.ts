import { agreement } from "./agreement.ts";
import { definitions } from "./definitions.ts";
import { expressions } from "./expressions.ts";
import type { Fuzzer } from "./fuzzer.ts";
import { messages } from "./messages.ts";
import { recordings } from "./recordings.ts";
import { saves } from "./saves.ts";

export const FUZZERS = new Map<string, () => Fuzzer<unknown>>(
  Object.entries({ expressions, definitions, saves, recordings, messages, agreement }),
);
