import { expect, test } from "vitest";
import { BoxBuffer } from "../../../src/client/render/gl/box-buffer.ts";
import { Particles } from "../../../src/client/render/particles.ts";
import { at, openGrid } from "../../engine/space/maps.ts";

test("bursts keep to 300 cubes while no frame is drawn, and leave none behind", () => {
  const boxes = new BoxBuffer();
  const bursts = new Particles(boxes, { grid: openGrid(9), heightAt: () => 0 });
  bursts.scatter(at(4, 4), 0xffffff, 1000);
  expect(boxes.count).toBe(300);
  for (let frame = 0; frame < 120; frame++) bursts.update(1 / 60);
  expect(boxes.count).toBe(0);
});
