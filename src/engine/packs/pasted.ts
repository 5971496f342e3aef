// Characters that come along with text from a word processor or a web page, and look like the ones that YAML reads.

/** Spaces that YAML does not take for spaces, and characters that cannot be seen, as the inside of a character class. */
export const INVISIBLE = "\\u00a0\\u00ad\\u2000-\\u200f\\u2028-\\u202f\\u205f\\u2060\\u2066-\\u2069\\u3000\\ufeff";

/** Each has what to call it, and what to do about it. The first that matches counts. */
const LOOKALIKES: readonly [RegExp, string, string][] = [
  [/[\u00a0\u202f\u2007]/, "a no-break space", "Delete it, or type a plain space in its place."],
  [/\u3000/, "a full-width space", "Delete it, or type plain spaces in its place."],
  [/[\u2000-\u200a\u205f]/, "a typographic space", "Delete it, or type a plain space in its place."],
  [/\u00ad/, "an invisible soft hyphen", "Delete it."],
  [new RegExp(`[${INVISIBLE}]`), "an invisible zero-width character", "Delete it."],
  [/[“”„‟″«»＂]/, "a curly (typographic) quote", 'Type a straight `"` in its place.'],
  [/[‘’‚‛′´＇]/, "a curly (typographic) quote", "Type a straight `'` in its place."],
  [/[\u2010-\u2015\u2212\uff0d]/, "a typographic dash or minus sign", "Type a plain hyphen, `-`, in its place."],
  [/[•◦▪·]/, "a bullet", "An item of a list starts with `- `."],
  [/[：﹕]/, "a full-width colon", "Type a plain `:` and a space in its place."],
  [/[，、]/, "a full-width comma", "Type a plain `,` in its place."],
  [/[\uff01-\uff5e【】。]/, "a full-width character", "Type the plain (half-width) one in its place."],
  [/[×÷≤≥≠]/, "a typographic sign", "Expressions use `*`, `/`, `<=`, `>=` and `!=`."],
  [
    /[\u0370-\u04ff](?=[a-z_])|(?<=[a-z_])[\u0370-\u04ff]/,
    "a Greek or Cyrillic letter",
    "Type the Latin one in its place.",
  ],
];

/** A sentence that names a pasted character in the text and says what to type instead, if there is one. */
export function describePasted(text: string): string | undefined {
  for (const [pattern, name, fix] of LOOKALIKES) {
    const [character] = pattern.exec(text) ?? [];
    const code = character?.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    if (code) return `There is ${name} (U+${code}) here, as pasted text often has. ${fix}`;
  }
  return undefined;
}

/** Explains an error that quotes a name, a value or an expression with a pasted character in it. */
export function explainPasted(message: string): string | undefined {
  if (message.includes("(U+")) return undefined;
  const quoted = message.split("`").filter((_, index) => index % 2 === 1);
  // Text in straight quotes inside an expression may hold any character.
  return describePasted(quoted.map((piece) => piece.replace(/'[^']*'/g, "")).join(" "));
}
