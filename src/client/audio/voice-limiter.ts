const MIN_SECONDS_APART = 0.06;
const MAX_VOICES_PER_SOUND = 4;
const MAX_VOICES = 16;

interface PlayingVoice {
  readonly id: string;
  readonly gain: number;
  readonly start: number;
  readonly end: number;
}

/** A limiter that stops sounds from piling up, so that seven pellets which strike together are heard as one. */
export class VoiceLimiter {
  private voices: PlayingVoice[] = [];

  /** Returns whether to play a sound, and counts it if so. Times are in seconds. */
  admit(id: string, gain: number, now: number, lasts: number): boolean {
    this.voices = this.voices.filter(({ end }) => end > now);
    // Only sounds of similar or greater loudness count against a new one, so a distant shot never silences the player's
    // own.
    const rivals = this.voices.filter((voice) => voice.gain * 2 > gain);
    const same = rivals.filter((voice) => voice.id === id);
    const tooSoon = same.some(({ start }) => now - start < MIN_SECONDS_APART);
    if (tooSoon || same.length >= MAX_VOICES_PER_SOUND || rivals.length >= MAX_VOICES) return false;
    this.voices.push({ id, gain, start: now, end: now + Math.max(lasts, MIN_SECONDS_APART) });
    return true;
  }
}
