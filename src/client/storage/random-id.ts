/** 128 random bits as text. It does not use `crypto.randomUUID`, which browsers withhold over plain http. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
