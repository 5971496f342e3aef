import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import { text } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";

const NAMED_KEYS = [
  ..."Space Enter Backspace Delete Insert Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight".split(" "),
  ..."Comma Period Slash Backslash Semicolon Quote Backquote Minus Equal BracketLeft BracketRight".split(" "),
  // F1 is left out, because it opens the workshop.
  ...Array.from({ length: 11 }, (_, index) => `F${index + 2}`),
];

/** Reads a key's name as a modder writes it, and returns the `code` that browsers use for that key. */
export const keyName: Shape<string> = refine(text, (name, { at }) => {
  if (/^[a-z]$/i.test(name)) return `Key${name.toUpperCase()}`;
  if (/^\d$/.test(name)) return `Digit${name}`;
  const code = NAMED_KEYS.find((known) => known.toLowerCase() === name.toLowerCase());
  if (code) return code;
  throw new ContentError(
    at,
    `\`${name}\` is not a key. Write a letter, a digit or a name such as \`Space\`.${didYouMean(name, NAMED_KEYS)}`,
  );
});
