import type { Scalar } from "yaml";
import type { BlockLayout } from "../script/yaml-node.ts";

function indentOf(text: string): number {
  return /^( *)[^ \n]/m.exec(text)?.[1]?.length ?? 0;
}

/** Works out how a block scalar lies in `fileText`, by comparing its first line there with the first line of its value. */
export function blockLayoutOf({ range, source, type }: Scalar.Parsed, fileText: string): BlockLayout {
  const written = fileText.slice(fileText.indexOf("\n", range[0]) + 1, range[1]);
  return { indent: indentOf(written) - indentOf(source), isFolded: type === "BLOCK_FOLDED" };
}
