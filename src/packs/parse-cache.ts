import type { Place } from "../script/node.ts";
import { Problems } from "./problems.ts";
import { type Parsed, parseYaml } from "./yaml.ts";

/** Remembers the last text of each file, so that loading again parses only what has changed. */
export class ParseCache {
  private readonly files = new Map<string, { pack: string; text: string; parsed: Parsed; problems: Problems }>();

  parse(text: string, origin: Pick<Place, "pack" | "file">, problems: Problems): Parsed {
    let known = this.files.get(origin.file);
    if (known?.text !== text || known.pack !== origin.pack) {
      const own = new Problems();
      known = { pack: origin.pack, text, parsed: parseYaml(text, origin, own), problems: own };
      this.files.set(origin.file, known);
    }
    problems.include(known.problems);
    return known.parsed;
  }
}
