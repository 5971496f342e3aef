export const ENGINES: readonly { readonly name: string; readonly shell: string; readonly debian: string }[];
export function ensureEngines(): void;
