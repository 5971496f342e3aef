import { watch } from "chokidar";
import type { CompiledCode } from "./compile.ts";

/** Code is not reloaded under `hulljack dev`, so this tells the developer what to do when a file of it changes. */
export function warnOfCodeChanges(compiled: readonly CompiledCode[]): void {
  const inputs = compiled.flatMap((code) => code.inputs);
  if (inputs.length === 0) return;
  watch(inputs, { ignoreInitial: true })
    .on("error", (error) => console.error(`Cannot watch the mods' code: ${error}`))
    .on("change", (file) =>
      console.log(
        `${file} has changed, but the old code is still running. Restart this command, then reload the page.`,
      ),
    );
}
