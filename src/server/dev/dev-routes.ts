import { statSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { PackLoader } from "../../engine/packs/pack-loader.ts";
import type { PackSource } from "../../engine/packs/pack-source.ts";
import { readPack } from "../packs.ts";
import { toPublicSources } from "../public-sources.ts";
import { isFromLoopbackPage } from "../request-origin.ts";
import { DevRequestError, SettingWriter } from "./setting-writer.ts";
import { watchPack } from "./watch.ts";

const MAX_BODY_BYTES = 64 * 1024;

async function fieldsOf(request: IncomingMessage): Promise<(name: string) => string> {
  const { "content-type": type = "", "content-length": length } = request.headers;
  // Requiring JSON blocks cross-site requests, because an HTML form cannot send this content type.
  if (!type.startsWith("application/json") || !(Number(length) <= MAX_BODY_BYTES)) {
    throw new DevRequestError(`Send JSON, of ${MAX_BODY_BYTES} bytes at most.`);
  }
  const body = new Map(Object.entries((await json(request).catch(() => null)) ?? {}));
  return (name) => {
    const value = body.get(name);
    if (typeof value !== "string") throw new DevRequestError(`\`${name}\` is missing, or is not text.`);
    return value;
  };
}

/**
 * The HTTP routes under /dev/ that `hulljack dev` adds to the site. They stream changed packs from disk to the
 * developer's page, and save settings from the workshop.
 */
export class DevRoutes {
  private readonly pages = new Set<ServerResponse>();
  private readonly settingWriter: SettingWriter;
  private readonly implicitCount: number;

  /**
   * `implicitCount` is the number of leading sources that the developer did not name: the base game, and the mods'
   * dependencies.
   */
  constructor(
    loader: PackLoader,
    /** The base game, then the mods, as they are on disk now. */
    public sources: readonly PackSource[],
    implicitCount = 1,
  ) {
    this.implicitCount = implicitCount;
    this.settingWriter = new SettingWriter(loader);
  }

  /** The mods that the developer named and that are folders, keyed by the names that pages know them by. */
  get writable(): Map<string, PackSource> {
    const names = toPublicSources(this.sources).map(({ root }) => root);
    const isFolder = ({ root }: PackSource) => statSync(root, { throwIfNoEntry: false })?.isDirectory();
    return new Map(
      this.sources.flatMap((source, index) =>
        index >= this.implicitCount && isFolder(source) ? [[names[index] as string, source]] : [],
      ),
    );
  }

  /** `paths` are the paths that the sources were read from. Resolves to a function that stops watching. */
  async watch(paths: readonly string[], onChange: () => void): Promise<() => Promise<unknown>> {
    const watchOne = (path: string, index: number) =>
      watchPack(path, this.sources[index] as PackSource, (source) => {
        this.sources = this.sources.map((other, at) => (at === index ? source : other));
        for (const page of this.pages) this.send(page, [index]);
        onChange();
      });
    const stops = await Promise.all(paths.map(watchOne));
    return () => Promise.all(stops.map((stop) => stop()));
  }

  /** Returns whether the request was handled. These routes do not exist for anyone but the developer's own page. */
  handleRequest(request: IncomingMessage, response: ServerResponse): boolean {
    // A guest's game in a room is hot-reloaded too, so every page must know to leave its real saves alone.
    response.setHeader("X-Hulljack-Hot-Reload", "1");
    if (!isFromLoopbackPage(request)) return false;
    response.setHeader("X-Hulljack-Developer", "yes");
    const route = `${request.method} ${request.url}`;
    if (route === "GET /dev/packs") this.streamPacks(response);
    else if (route === "GET /dev/mods") void this.reply(response, async () => ({ mods: [...this.writable.keys()] }));
    else if (route === "POST /dev/setting")
      void this.reply(response, async () => this.saveSetting(await fieldsOf(request)));
    else if (route === "POST /dev/undo")
      void this.reply(response, () => fieldsOf(request).then(() => this.settingWriter.undo()));
    else return false;
    return true;
  }

  private saveSetting(text: (name: string) => string): object {
    const known = this.writable.get(text("mod"));
    if (!known) throw new DevRequestError("Only a mod folder that `hulljack dev` was started with can be written.");
    // The watcher may not have seen the last save yet.
    const source = readPack(known.root);
    const setting = { agent: text("agent"), component: text("component"), field: text("field"), yaml: text("yaml") };
    return this.settingWriter.save(
      this.sources.map((other) => (other === known ? source : other)),
      source,
      setting,
    );
  }

  private async reply(response: ServerResponse, work: () => Promise<unknown>): Promise<void> {
    const [status, body] = await work().then(
      (result) => [200, result as object | undefined] as const,
      (error: Error) => [error instanceof DevRequestError ? 400 : 500, { error: error.message }] as const,
    );
    response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-store" });
    response.end(JSON.stringify({ ...body, undo: this.settingWriter.undoable }));
  }

  private streamPacks(page: ServerResponse): void {
    page.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-cache" });
    this.pages.add(page);
    page.on("close", () => this.pages.delete(page));
    // A pack may have changed while the page was loading or was disconnected.
    this.send(page, [...this.sources.keys()]);
  }

  /** Each message is the whole list of packs, with null for each pack that has not changed. */
  private send(page: ServerResponse, changed: readonly number[]): void {
    const packs = toPublicSources(this.sources).map((source, index) => (changed.includes(index) ? source : null));
    page.write(`data: ${JSON.stringify(packs)}\n\n`);
  }
}
