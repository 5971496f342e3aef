/** A name without its pack: `guard` for `base:guard`. */
export function bareName(id: string): string {
  return id.slice(id.indexOf(":") + 1);
}
