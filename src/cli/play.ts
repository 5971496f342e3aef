import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { advice } from "../script/mistake.ts";
import { isPortTaken, listen } from "../server/listen.ts";
import { HOME } from "../server/packs.ts";
import { siteOf } from "../server/site.ts";
import { type CommonOptions, needPacks, Refusal, wholeNumber, withMods } from "./common.ts";

const USUAL_PORT = 4855;
const SPARE_PORTS = 100;

interface PlayOptions extends CommonOptions {
  readonly port?: number;
  readonly host: string;
  readonly open: boolean;
}

/** Node takes an empty host to mean every interface, which nobody asks for that way. */
function hostName(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must be a name or an address.");
  return text;
}

async function openBrowser(address: string): Promise<void> {
  const excuse = () => console.error("No browser could be started. Open that address in one.");
  try {
    const { default: open } = await import("open");
    (await open(address)).once("error", excuse);
  } catch {
    excuse();
  }
}

/** As the default command, this one is handed any word that is no command's name. */
function refuseWords({ args: [word], parent }: Command): void {
  if (word === undefined) return;
  const names = parent?.commands.map((command) => command.name()) ?? [];
  throw new Refusal(`\`${word}\` is not a command, and a mod's folder goes after --mod.${advice(word, names)}`, 2);
}

async function play(options: PlayOptions, command: Command): Promise<void> {
  refuseWords(command);
  const { port, host, open } = options;
  const { sources } = needPacks(options);
  const client = join(HOME, "dist", "client");
  if (!existsSync(join(client, "index.html"))) throw new Refusal("The client is not built. Run `npm run build`.", 1);
  const server = createServer(siteOf(client, sources));
  const address = await listen(server, host, port ?? USUAL_PORT, port ?? USUAL_PORT + SPARE_PORTS).catch((error) => {
    if (isPortTaken(error)) throw new Refusal(`Port ${port ?? USUAL_PORT} is in use. Choose another with --port.`, 1);
    throw error;
  });
  console.log(`Hulljack is at ${address} (Ctrl+C stops it)`);
  if (open) await openBrowser(address);
}

export function addPlayCommand(program: Command): void {
  withMods(program.command("play", { isDefault: true }))
    .description("serve the game, and open it in a browser")
    .option(
      "--port <number>",
      `the port to listen on (default: the first free one from ${USUAL_PORT})`,
      wholeNumber(0, 65_535),
    )
    .option("--host <address>", "the address to listen on", hostName, "127.0.0.1")
    .option("--no-open", "do not open a browser")
    .allowExcessArguments()
    .action(play);
}
