/** A name without its pack: `thing` for `base:thing`. */
export function bareName(id: string): string {
  return id.slice(id.indexOf(":") + 1);
}
