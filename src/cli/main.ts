import { Command } from "commander";
import { addCheckCommand } from "./check.ts";
import { withOptions } from "./common.ts";
import { addDevCommand } from "./dev.ts";
import { addExplainCommand } from "./explain.ts";
import { addMapCommand } from "./map.ts";
import { addNewCommand } from "./new.ts";
import { addPackCommand } from "./pack.ts";
import { addPlayCommand } from "./play.ts";
import { reportRefusal } from "./refusal.ts";
import { addReplayCommand } from "./replay.ts";
import { addSchemaCommand } from "./schema.ts";
import { addServeCommand } from "./serve.ts";
import { withData } from "./serving.ts";
import { addSimCommand } from "./sim.ts";
import { addTestCommand } from "./test.ts";
import { addWordsCommand } from "./words.ts";

const program = new Command("hulljack").description("A co-op space heist, assembled from YAML.").exitOverride();
for (const add of [
  addPlayCommand,
  addDevCommand,
  addServeCommand,
  addNewCommand,
  addCheckCommand,
  addTestCommand,
  addExplainCommand,
  addWordsCommand,
  addSchemaCommand,
  addPackCommand,
  addMapCommand,
  addSimCommand,
  addReplayCommand,
])
  add(program);
for (const command of program.commands) {
  if (!command.options.some(({ long }) => long === "--option")) withOptions(command);
  // Any command may look for a dependency among the mods in the data folder.
  if (!command.options.some(({ long }) => long === "--data")) withData(command);
  command.option("--allow-code", "run the code of the mod folders that are named here, which you must trust");
}

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportRefusal(error, process.argv.includes("--json"));
}
