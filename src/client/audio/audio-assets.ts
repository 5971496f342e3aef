/** Resolves the URLs of packs' audio files, and receives the warnings about audio that cannot be loaded. */
export interface AudioAssets {
  assetUrl(pack: string, path: string): string;
  warn(message: string): void;
}

export async function fetchAudio(context: BaseAudioContext, url: string): Promise<AudioBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return context.decodeAudioData(await response.arrayBuffer());
}
