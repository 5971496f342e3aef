import { type Tear, torn } from "./edits.ts";

const SCRAPS = [
  ..."()[]{}.,:?'\"`\\!-+*/%<>=&|#@$~ \t\n",
  ...["${", "**", "===", "??", "?.", "=>", "...", "not ", " and ", "this", "it", "null", "none", "constructor"],
  ...["1e999", ".inf", ".nan", "0x", "1.2.3", "-0", "9".repeat(400), "5ms", "\u0000", "\ud800", "\u202e", "é"],
  ...["&a ", "*a", "<<: ", "!!set ", "!!binary ", "? ", "- ", "|\n", "\n---\n", "%YAML 1.1\n", "$remove", "__proto__"],
  ...["(".repeat(900), "-".repeat(900), "[".repeat(5000), ".x".repeat(900), "1+".repeat(900)],
];

/** Tears YAML or an expression between its words and signs. */
export function tornText(text: string, how: Tear): string {
  return torn(text.match(/\w+|./gs) ?? [], how, SCRAPS).join("");
}
