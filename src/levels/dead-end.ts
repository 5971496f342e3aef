/** Gives up one try at a level. Its message says what could not be done. */
export class DeadEnd extends Error {}
