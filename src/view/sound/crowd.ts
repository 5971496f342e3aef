const SECONDS_APART = 0.06;
const MOST_OF_ONE = 4;
const MOST_IN_ALL = 16;

interface Voice {
  readonly id: string;
  readonly gain: number;
  readonly start: number;
  readonly end: number;
}

/** A limiter that stops sounds from piling up, so that seven pellets which strike together are heard as one. */
export class Crowd {
  private voices: Voice[] = [];

  /** Returns whether to play a sound, and counts it if so. Times are in seconds. */
  admit(id: string, gain: number, now: number, lasts: number): boolean {
    this.voices = this.voices.filter(({ end }) => end > now);
    // Only sounds of similar or greater loudness count against a new one, so a distant shot never silences the player's
    // own.
    const rivals = this.voices.filter((voice) => voice.gain * 2 > gain);
    const same = rivals.filter((voice) => voice.id === id);
    const tooSoon = same.some(({ start }) => now - start < SECONDS_APART);
    if (tooSoon || same.length >= MOST_OF_ONE || rivals.length >= MOST_IN_ALL) return false;
    this.voices.push({ id, gain, start: now, end: now + Math.max(lasts, SECONDS_APART) });
    return true;
  }
}
