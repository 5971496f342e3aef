/** Where packs' audio comes from, and who is told when it cannot be had. */
export interface Sources {
  assetUrl(pack: string, path: string): string;
  warn(message: string): void;
}

export async function fetchAudio(context: BaseAudioContext, url: string): Promise<AudioBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return context.decodeAudioData(await response.arrayBuffer());
}
