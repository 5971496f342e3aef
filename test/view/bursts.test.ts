import { expect, test, vi } from "vitest";
import { Bursts } from "../../src/view/world/bursts.ts";
import { at, openGrid } from "../space/maps.ts";

test("while no frame is drawn, bursts stop adding meshes", () => {
  const mesh = new Proxy({}, { get: (_, name) => (String(name).match(/^(set|destroy)/) ? () => mesh : 1) });
  const surface = { addMesh: vi.fn(() => mesh) };
  const bursts = new Bursts(surface, { grid: openGrid(9), heightAt: () => 0 });
  const added = (count: number) => {
    surface.addMesh.mockClear();
    bursts.scatter(at(4, 4), 0xffffff, count);
    return surface.addMesh.mock.calls.length;
  };
  expect([added(1000), added(10)]).toEqual([300, 0]);
  bursts.update(1 / 60);
  expect(added(10)).toBe(10);
});
