/** What is known about a container that only one place refers to. */
export interface PrivateCopy {
  /** The container that holds this one, or null if this is the whole value of a field or a variable. */
  readonly parent: object | null;
  /** For a whole value, the number of items in it, counting those of the collections inside it. */
  items: number;
}

/**
 * The register that makes lists, maps and records copy-on-write. A script's first write to a container copies it, and
 * registers the copy. Later writes change that copy in place, until it is released because a second place refers to it.
 *
 * The register is cleared at the end of every tick. So a restored game copies, and is charged, exactly as the original
 * is, and a container that a view has seen between ticks never changes.
 */
export class PrivateCopies {
  private copies: WeakMap<object, PrivateCopy> | undefined;

  get isEmpty(): boolean {
    return this.copies === undefined;
  }

  /** A container whose parent has been copied since is held by both parents, so it is no longer private. */
  find(container: object, parent: object | null): PrivateCopy | undefined {
    const copy = this.copies?.get(container);
    return copy?.parent === parent ? copy : undefined;
  }

  add(container: object, copy: PrivateCopy): void {
    this.copies ??= new WeakMap();
    this.copies.set(container, copy);
  }

  /** Ends writing in place to a container and to everything inside it. Returns whether it was registered. */
  release(container: object): boolean {
    return this.copies?.delete(container) ?? false;
  }

  clear(): void {
    this.copies = undefined;
  }
}
