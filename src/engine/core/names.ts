/** A name without its pack: `thing` for `base:thing`. */
export function bareName(id: string): string {
  return id.slice(id.indexOf(":") + 1);
}

/** The pack of a full name: `base` for `base:thing`. */
export function packOf(id: string): string {
  return id.slice(0, id.indexOf(":"));
}

/** The full name of something that TypeScript declares. A name that is written without a pack belongs to `base`. */
export function declaredId(name: string): string {
  return name.includes(":") ? name : `base:${name}`;
}
