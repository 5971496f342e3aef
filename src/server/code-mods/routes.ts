import type { IncomingMessage, ServerResponse } from "node:http";
import { pathOf, sendResponse } from "../site.ts";
import type { CompiledCode } from "./compile.ts";

/** The HTTP route that gives every page of this server the server's code mods, as one JavaScript module. */
export class CodeRoutes {
  private readonly module: string;

  constructor(compiled: readonly CompiledCode[]) {
    const entries = compiled.map(({ id, entry, hash, page }) => `[${JSON.stringify({ id, entry, hash })}, ${page}]`);
    this.module = `export default [${entries.join(",\n")}];\n`;
  }

  /** Returns whether the request was handled. */
  handleRequest(request: IncomingMessage, response: ServerResponse): boolean {
    // A page asks for the module only if its list of packs came with this header.
    response.setHeader("X-Hulljack-Code", "1");
    if (pathOf(request) !== "/code-mods.js") return false;
    sendResponse(response, 200, "text/javascript; charset=utf-8", this.module);
    return true;
  }
}
