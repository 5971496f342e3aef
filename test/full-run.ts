/** `npm run soak -- counts` sets this. A test that repeats its work many times does only a sample of it otherwise. */
export const isFullRun = process.env.HULLJACK_FULL_RUN === "1";
