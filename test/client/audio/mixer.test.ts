import { expect, test, vi } from "vitest";
import { AssetStore } from "../../../src/client/assets/asset-store.ts";
import { SoundMixer } from "../../../src/features/looks/view/audio/sound-mixer.ts";

class Wire {
  connect() {
    return this;
  }
}

test("a sound's file is fetched once, and again when a reload changes it", async ({ onTestFinished }) => {
  vi.stubGlobal("DynamicsCompressorNode", Wire);
  onTestFinished(() => void vi.unstubAllGlobals());
  const decodeAudioData = vi.fn(async (bytes) => new TextDecoder().decode(bytes));
  const mixer = new SoundMixer(
    { audioContext: { createGain: () => new Wire(), decodeAudioData } },
    new AssetStore({ assetUrl: (_, path) => `data:,${path}` }),
  );
  const sound = { file: { pack: "a", path: "one" }, volume: 1 };
  expect([await mixer.load(sound), await mixer.load(sound)]).toEqual(["one", "one"]);
  expect(await mixer.load({ ...sound, file: { pack: "a", path: "two" } })).toBe("two");
  expect(decodeAudioData).toHaveBeenCalledTimes(2);
});
