// What `dev` adds to the site: packs that follow the disk, and the developer's own routes under /dev/.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { PackSource } from "../../packs/source.ts";
import { published } from "../served.ts";
import { isFromOwnPage } from "./own-page.ts";
import { watchPack } from "./watch.ts";

export class Desk {
  /** The base game, then the mods, as they are on disk now. */
  sources: readonly PackSource[];
  private readonly pages = new Set<ServerResponse>();

  constructor(sources: readonly PackSource[]) {
    this.sources = sources;
  }

  /** `paths` are those that the sources were read from. Resolves to the function that stops the watching. */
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

  /** Says whether it has answered. To anyone but the developer's own page, these routes do not exist. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    if (!isFromOwnPage(request)) return false;
    response.setHeader("X-Hulljack-Developer", "yes");
    if (request.method !== "GET" || request.url !== "/dev/packs") return false;
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-cache" });
    this.pages.add(response);
    response.on("close", () => this.pages.delete(response));
    // Something may have changed while the page was loading, or was cut off.
    this.send(response, [...this.sources.keys()]);
    return true;
  }

  /** A message is the whole list, with null for each pack that has not changed. */
  private send(page: ServerResponse, changed: readonly number[]): void {
    const packs = published(this.sources).map((source, index) => (changed.includes(index) ? source : null));
    page.write(`data: ${JSON.stringify(packs)}\n\n`);
  }
}
