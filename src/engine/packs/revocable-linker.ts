// A proxy for the linker that drops its reference when the load ends. Compiled scripts close over their scopes, so with
// the real linker they would keep every YAML node of every file in memory.
import type { Linker } from "../script/scope.ts";

export class RevocableLinker implements Linker {
  readonly names: Linker["names"];
  readonly sections: Linker["sections"];
  readonly actions: Linker["actions"];
  readonly functions: Linker["functions"];
  private target: Linker | undefined;

  constructor(linker: Linker) {
    this.target = linker;
    this.names = linker.names;
    this.sections = linker.sections;
    this.actions = linker.actions;
    this.functions = linker.functions;
  }

  addPhrase: Linker["addPhrase"] = (id, pieces, origin) => this.linker.addPhrase(id, pieces, origin);
  get: Linker["get"] = (section, name, at) => this.linker.get(section, name, at);
  inline: Linker["inline"] = (section, id, node) => this.linker.inline(section, id, node);
  once: Linker["once"] = (node, read) => this.linker.once(node, read);
  lineage: Linker["lineage"] = (section, id) => this.linker.lineage(section, id);
  assetsOf: Linker["assetsOf"] = (pack) => this.linker.assetsOf(pack);
  validate: Linker["validate"] = (shape, node) => this.linker.validate(shape, node);
  asText: Linker["asText"] = (node) => this.linker.asText(node);
  warn: Linker["warn"] = (at, message) => this.linker.warn(at, message);
  attempt: Linker["attempt"] = (work) => this.linker.attempt(work);
  later: Linker["later"] = (work) => this.linker.later(work);

  revoke(): void {
    this.target = undefined;
  }

  private get linker(): Linker {
    if (!this.target) throw new Error("A definition asked for the linker after its load had ended.");
    return this.target;
  }
}
