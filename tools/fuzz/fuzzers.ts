import { agreement } from "./agreement.ts";
import type { Fuzzer } from "./fuzzer.ts";

export const FUZZERS = new Map<string, () => Fuzzer<unknown>>([["agreement", agreement]]);
