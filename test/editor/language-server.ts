// Talks to the YAML language server over stdio, as an editor does.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const SERVER = createRequire(import.meta.url).resolve("yaml-language-server/bin/yaml-language-server");
const NO_NETWORK = { schemaStore: { enable: false }, kubernetesCRDStore: { enable: false } };
const CURSOR = "▮";

export class LanguageServer {
  private readonly child = spawn(process.execPath, [SERVER, "--stdio"]);
  private readonly waiting = new Map<number | string, (result: unknown) => void>();
  private readonly folder: string;
  private readonly settings: object;
  private unread = Buffer.alloc(0);
  private count = 0;

  /** `schemas` is the setting `yaml.schemas`. */
  constructor(folder: string, schemas: object) {
    this.folder = folder;
    this.settings = { ...NO_NETWORK, schemas, validate: true, hover: true, completion: true };
    this.child.stdout.on("data", (chunk) => this.read(chunk));
  }

  async start(): Promise<void> {
    const uri = pathToFileURL(this.folder).href;
    const configured = new Promise((resolve) => this.waiting.set("configured", resolve));
    const capabilities = { workspace: { configuration: true } };
    await this.ask("initialize", { rootUri: uri, workspaceFolders: [{ uri, name: "mod" }], capabilities });
    this.send({ method: "initialized", params: {} });
    await configured;
  }

  stop(): void {
    this.child.kill();
  }

  /** Each as `LINE: MESSAGE`. A path is opened only once. */
  async complaints(text: string, path?: string): Promise<string[]> {
    const uri = this.open(text, path);
    const found = await new Promise((resolve) => this.waiting.set(uri, resolve));
    const diagnostics = found as { message: string; range: { start: { line: number } } }[];
    return diagnostics.map(({ message, range }) => `${range.start.line + 1}: ${message}`);
  }

  /** What is offered where the text has a ▮. */
  async completions(text: string): Promise<string[]> {
    const { items } = (await this.askAtCursor("completion", text)) as { items: { label: string }[] };
    return items.map(({ label }) => label);
  }

  async hover(text: string): Promise<string | undefined> {
    return ((await this.askAtCursor("hover", text)) as { contents: { value: string } } | null)?.contents.value;
  }

  private askAtCursor(method: string, text: string): Promise<unknown> {
    const before = text.slice(0, text.indexOf(CURSOR)).split("\n");
    const position = { line: before.length - 1, character: before.at(-1)?.length };
    return this.ask(`textDocument/${method}`, { textDocument: { uri: this.open(text.replace(CURSOR, "")) }, position });
  }

  private open(text: string, path = `file${++this.count}.yaml`): string {
    const uri = pathToFileURL(join(this.folder, path)).href;
    this.send({
      method: "textDocument/didOpen",
      params: { textDocument: { uri, languageId: "yaml", version: 1, text } },
    });
    return uri;
  }

  private ask(method: string, params: object): Promise<unknown> {
    const id = ++this.count;
    this.send({ id, method, params });
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  private send(message: object): void {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    this.child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  private read(chunk: Buffer): void {
    this.unread = Buffer.concat([this.unread, chunk]);
    for (;;) {
      const [header = "", length] = /^Content-Length: (\d+)\r\n\r\n/.exec(this.unread.toString("latin1", 0, 40)) ?? [];
      const end = header.length + Number(length);
      if (!header || this.unread.length < end) return;
      this.receive(this.unread.toString("utf8", header.length, end));
      this.unread = this.unread.subarray(end);
    }
  }

  private receive(body: string): void {
    const { id, method, params, result } = JSON.parse(body);
    if (method === "workspace/configuration") {
      const settings = params.items.map(({ section }: { section: string }) =>
        section === "yaml" ? this.settings : {},
      );
      this.send({ id, result: settings });
      this.waiting.get("configured")?.(undefined);
    } else if (method === "textDocument/publishDiagnostics") this.waiting.get(params.uri)?.(params.diagnostics);
    else if (method === undefined) this.waiting.get(id)?.(result);
    else if (id !== undefined) this.send({ id, result: null });
  }
}
