import { type Command, InvalidArgumentError } from "commander";
import { didYouMean } from "../engine/script/content-error.ts";
import { DEFAULT_LIMITS, type ServerLimits } from "../server/rooms/limits.ts";
import { RedisUnreachable } from "../server/rooms/settings.ts";
import { createSiteHandler } from "../server/site.ts";
import { CliError, integerParser, openPacks, withMods } from "./common.ts";
import {
  CLIENT_FOLDER,
  checkBeforeServing,
  DEFAULT_PORT,
  hostName,
  type ServeOptions,
  serve,
  withData,
} from "./serving.ts";

interface Options extends ServeOptions {
  readonly origin?: readonly string[];
  readonly trustProxy?: boolean;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly limit?: ServerLimits;
}

function urlOf(text: string, scheme: RegExp, example: string): URL {
  if (URL.canParse(text) && scheme.test(text)) return new URL(text);
  throw new InvalidArgumentError(`It must be like ${example}.`);
}

function addOrigin(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, urlOf(text, /^https?:/i, "https://heist.example.com").origin];
}

function redisUrl(text: string): string {
  return urlOf(text, /^rediss?:\/\//, "redis://localhost:6379").href;
}

/** The address has no scheme, because a page chooses `ws` or `wss` to match its own. */
function publicAddress(text: string): string {
  if (/^[\w.:[\]-]+(\/[\w.-]+)*\/?$/.test(text)) return text.replace(/\/$/, "");
  throw new InvalidArgumentError("It must be like heist.example.com/one, or 192.168.1.5:4856.");
}

function changeLimit(text: string, limits: ServerLimits = DEFAULT_LIMITS): ServerLimits {
  const [name = "", value = ""] = text.split("=");
  const names = Object.keys(limits);
  if (!names.includes(name)) throw new InvalidArgumentError(`There is no limit \`${name}\`.${didYouMean(name, names)}`);
  return { ...limits, [name]: integerParser(0, 1_000_000_000)(value) };
}

async function host(options: Options): Promise<void> {
  const { origin: origins = [], trustProxy = false, limit: limits = DEFAULT_LIMITS } = options;
  const { redis, publicAddress } = options;
  if (redis && !publicAddress)
    throw new CliError("--redis needs --public-address, so that players can reach this process's rooms.", 2);
  const packs = await openPacks(options);
  const { loader, sources } = packs;
  checkBeforeServing(loader, sources);
  // A public server does not reveal its network addresses to players.
  const friendAddresses = () => [];
  const site = createSiteHandler(CLIENT_FOLDER, () => sources);
  await serve(site, packs, options, { origins, trustProxy, limits, redis, publicAddress, friendAddresses }).catch(
    (error) => Promise.reject(error instanceof RedisUnreachable ? new CliError(error.message, 1) : error),
  );
}

export function addServeCommand(program: Command): void {
  withData(withMods(program.command("serve")))
    .description("serve the game and its rooms to others")
    .option("--port <number>", "the port to listen on", integerParser(0, 65_535), DEFAULT_PORT)
    .option("--host <address>", "the address to listen on", hostName, "0.0.0.0")
    .option("--origin <url>", "let only pages from here play (repeat for more)", addOrigin)
    .option("--trust-proxy", "take each player's address from X-Forwarded-For")
    .option("--redis <url>", "share rooms and ratings with the other processes that use this Redis", redisUrl)
    .option("--public-address <address>", "where browsers reach this process, as HOST[:PORT][/PATH]", publicAddress)
    .option("--limit <name=number>", "change one of the limits in docs/hosting.md (repeat for more)", changeLimit)
    .action(host);
}
