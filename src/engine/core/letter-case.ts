// Changes the case of letters in the same way on every JavaScript engine. Engines follow different versions of Unicode,
// so only the letters of these long-settled blocks change: Latin, Greek, Cyrillic and Armenian.
const SETTLED_LETTERS =
  /[A-Za-z]+|[\u00c0-\u017f\u01a0\u01a1\u01af\u01b0\u01cd-\u021f\u0386-\u03ce\u0400-\u0481\u048a-\u04ff\u0531-\u0586\u1e00-\u1e95\u1ea0-\u1ef9]/g;

/** A letter whose other case is several letters, such as `ß`, stays as it is, so a text keeps its length. */
function changeCase(text: string, change: (letters: string) => string): string {
  return text.replace(SETTLED_LETTERS, (letters) => {
    const changed = change(letters);
    return changed.length === letters.length ? changed : letters;
  });
}

export function lowerCase(text: string): string {
  return changeCase(text, (letters) => letters.toLowerCase());
}

export function upperCase(text: string): string {
  return changeCase(text, (letters) => letters.toUpperCase());
}
