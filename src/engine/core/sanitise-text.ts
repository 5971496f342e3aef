/**
 * Makes a player's text safe to show to others: one line, with no characters that control a terminal or the direction
 * of text.
 */
export function sanitiseText(text: string, maxLength: number): string {
  return [...text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, " ").trim()].slice(0, maxLength).join("");
}
