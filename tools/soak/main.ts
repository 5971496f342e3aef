import { Argument, program } from "commander";
import { baseContent } from "../base-content.ts";
import { soakCampaigns } from "./campaigns.ts";
import { soakCoop } from "./coop.ts";
import { soakHeists } from "./heists.ts";
import { soakHour } from "./hour.ts";
import { soakInstall } from "./install.ts";
import { soakIsles } from "./isles.ts";
import { soakMods } from "./mods.ts";
import { soakPage } from "./page.ts";
import { soakShips } from "./ships.ts";
import { soakBuilders, soakStation } from "./station.ts";
import { soakVariety } from "./variety.ts";
import { soakWilds } from "./wilds.ts";

const SOAKS = new Map<string, () => boolean | Promise<boolean>>([
  ["ships", soakShips],
  ["variety", () => soakVariety(baseContent())],
  ["heists", () => soakHeists(baseContent())],
  ["wilds", () => soakWilds(baseContent())],
  ["campaigns", () => soakCampaigns(baseContent())],
  ["station", soakStation],
  ["builders", soakBuilders],
  ["isles", soakIsles],
  ["install", soakInstall],
  ["coop", soakCoop],
  ["page", soakPage],
  ["mods", soakMods],
  ["hour", soakHour],
]);

await program
  .name("npm run soak --")
  .addArgument(new Argument("[name...]", "which to run (default: all)").choices([...SOAKS.keys()]))
  .action(async (names: string[]) => {
    for (const [name, run] of SOAKS) {
      if (names.length > 0 && !names.includes(name)) continue;
      const held = await run();
      console.log(`${name}: ${held ? "ok" : "FAILED"}`);
      if (!held) process.exitCode = 1;
    }
  })
  .parseAsync();
