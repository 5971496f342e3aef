import { expect, test, vi } from "vitest";
import { SoundMixer } from "../../../src/features/looks/view/audio/sound-mixer.ts";

class Wire {
  connect() {
    return this;
  }
}

test("a sound's file is fetched once, and again when its address changes", async ({ onTestFinished }) => {
  vi.stubGlobal("DynamicsCompressorNode", Wire);
  onTestFinished(() => void vi.unstubAllGlobals());
  const decodeAudioData = vi.fn(async (bytes) => new TextDecoder().decode(bytes));
  let address = "data:,one";
  const mixer = new SoundMixer(
    { audioContext: { createGain: () => new Wire(), decodeAudioData } },
    { assetUrl: () => address },
  );
  const sound = { file: { pack: "a", path: "a.ogg" }, volume: 1 };
  expect([await mixer.load(sound), await mixer.load(sound)]).toEqual(["one", "one"]);
  address = "data:,two";
  expect(await mixer.load(sound)).toBe("two");
  expect(decodeAudioData).toHaveBeenCalledTimes(2);
});
