import type { Json } from "../../../engine/core/hash.ts";
import { bareName } from "../../../engine/core/names.ts";
import type { ContentInspector, DefinitionExplanation } from "../../../engine/packs/content-inspector.ts";
import { formatFileLine } from "../../../engine/script/yaml-node.ts";

function isMap(value: Json | undefined): value is Record<string, Json> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A part of a definition's YAML, with parents and patches applied, and the source lines that it came from. */
export class DefinitionYaml {
  private readonly path: string;

  constructor(
    /** Absent if nothing is written here. */
    readonly value: Json | undefined,
    private readonly origins: DefinitionExplanation["origins"],
    path = "",
  ) {
    this.path = path;
  }

  /** Empty unless the value is a map. */
  get keys(): string[] {
    return isMap(this.value) ? Object.keys(this.value) : [];
  }

  /** `FILE:LINE` for everything at or under this key. */
  get lines(): string[] {
    const places = Object.entries(this.origins).filter(([path]) => `${path}.`.startsWith(this.path));
    return [...new Set(places.flatMap(([, some]) => some.map(formatFileLine)))];
  }

  /** The value on one line, in roughly YAML's flow style. */
  get text(): string {
    const { value } = this;
    if (isMap(value)) return `{ ${this.keys.map((key) => `${key}: ${this.at(key).text}`).join(", ")} }`;
    return Array.isArray(value) ? JSON.stringify(value).replaceAll(",", ", ") : String(value);
  }

  /** The child under a key. A full name also matches a key that is written without its pack. */
  at(name: string): DefinitionYaml {
    const { value, keys } = this;
    const key = keys.includes(name) ? name : bareName(name);
    return new DefinitionYaml(
      isMap(value) && keys.includes(key) ? value[key] : undefined,
      this.origins,
      `${this.path}${key}.`,
    );
  }
}

/** Resolving a definition is too slow to do at each refresh, and each load has an inspector of its own. */
const yamlByInspector = new WeakMap<ContentInspector, Map<string, DefinitionYaml>>();

export function definitionYamlOf(inspector: ContentInspector, section: string, id: string): DefinitionYaml {
  const cache = yamlByInspector.get(inspector) ?? new Map<string, DefinitionYaml>();
  yamlByInspector.set(inspector, cache);
  const key = `${section} ${id}`;
  let written = cache.get(key);
  if (!written) {
    const { value, origins = {} } = inspector.explain(section, id) ?? {};
    written = new DefinitionYaml(value, origins);
    cache.set(key, written);
  }
  return written;
}
