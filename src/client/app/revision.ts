import { signal } from "@preact/signals";

/** A signal that stands for mutable state which cannot hold signals of its own, such as the running game. */
export class Revision {
  private readonly count = signal(0);

  /** Makes the component that is rendering depend on the state. */
  track(): void {
    void this.count.value;
  }

  /** Records that the state has changed. */
  bump(): void {
    this.count.value++;
  }
}
