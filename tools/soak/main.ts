import { Argument, program } from "commander";
import { baseContent } from "../base-content.ts";

const SOAKS = new Map<string, () => Promise<boolean>>([
  ["ships", async () => (await import("./ships.ts")).soakShips()],
  ["variety", async () => (await import("./variety.ts")).soakVariety(baseContent())],
  ["heists", async () => (await import("./heists.ts")).soakHeists(baseContent())],
  ["wilds", async () => (await import("./wilds.ts")).soakWilds(baseContent())],
  ["campaigns", async () => (await import("./campaigns.ts")).soakCampaigns(baseContent())],
  ["station", async () => (await import("./station.ts")).soakStation()],
  ["builders", async () => (await import("./station.ts")).soakBuilders()],
  ["isles", async () => (await import("./isles.ts")).soakIsles()],
  ["install", async () => (await import("./install.ts")).soakInstall()],
  ["coop", async () => (await import("./coop.ts")).soakCoop()],
  ["page", async () => (await import("./page.ts")).soakPage()],
  ["mods", async () => (await import("./mods.ts")).soakMods()],
  ["hour", async () => (await import("./hour.ts")).soakHour()],
  ["counts", async () => (await import("./counts.ts")).soakCounts()],
  ["engines", async () => (await import("./engines.ts")).soakEngines()],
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
