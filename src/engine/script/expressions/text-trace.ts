// Follows a text through the functions that take text apart, so that what scripts keep of a line of chat can be found.
import type { Resource, World } from "../../runtime/world.ts";
import type { ScriptFrame } from "../frame.ts";

const MAX_PIECES = 200;

/** While a trace runs, holds the traced text and every piece that has been made from it. */
const textTrace: Resource<{ texts: Set<string> | undefined }> = {
  name: "text_trace",
  create: () => ({ texts: undefined }),
};

/** Runs `work`, and adds to `texts` the pieces that scripts make from any text that is already in it. */
export function traceTexts(world: World, texts: Set<string>, work: () => void): void {
  const trace = world.resource(textTrace);
  trace.texts = texts;
  try {
    work();
  } finally {
    trace.texts = undefined;
  }
}

/** Called by each function that changes a text or takes it apart. */
export function noteTextPieces({ world }: ScriptFrame, source: string, pieces: readonly string[]): void {
  const { texts } = world.resource(textTrace);
  if (!texts || texts.size >= MAX_PIECES || ![...texts].some((text) => source.includes(text))) return;
  for (const piece of pieces) if (piece.trim() !== "" && texts.size < MAX_PIECES) texts.add(piece);
}
