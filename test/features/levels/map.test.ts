import { Command } from "commander";
import { expect, test, vi } from "vitest";
import { addMapCommand } from "../../../src/cli/map.ts";
import { mapAsSvg } from "../../../src/cli/map-svg.ts";
import { mapAsText } from "../../../src/cli/map-text.ts";
import { generateLayout } from "../../../src/features/levels/build.ts";
import { layoutHash } from "../../../src/features/levels/generation/level-layout.ts";
import { contentOf } from "../../support.ts";

async function map(...words: string[]): Promise<string> {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    const program = new Command().exitOverride();
    addMapCommand(program);
    await program.parseAsync(["map", ...words], { from: "user" });
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}

test("--json describes the freighter unless told otherwise", async () => {
  const layout = generateLayout(contentOf(), "base:freighter", 5, new Map());
  const { width, height, rooms } = layout;
  const expected = { layoutHash: layoutHash(layout), width, height, rooms: rooms.length };
  expect(JSON.parse(await map("--seed", "5", "--json"))).toEqual(expected);
});

test("only a contract's map shows a prize", async () => {
  const drawing = async (...words: string[]) => (await map("--seed", "5", ...words)).split("# wall")[0];
  expect(await drawing("--contract", "core_job")).toContain("P");
  expect(await drawing("--level", "courier")).not.toContain("P");
});

test("a mod's text is escaped in SVG", () => {
  const content = contentOf('patches: { rooms: { dock: { name: "<b>R&D</b>" } } }');
  const svg = mapAsSvg(content, generateLayout(content, "base:dock", 1, new Map()));
  expect(svg).toContain("&#60;b&#62;R&#38;D");
  expect(svg).not.toContain("<b>");
});

test("a creature that a room's legend places is drawn as a guard, and not as furniture", () => {
  const content = contentOf("agents: { beast: { extends: creature } }");
  const layout = generateLayout(content, "base:dock", 1, new Map());
  const signOf = (agent: string) => {
    const placement = { x: 0, y: 0, tier: 0, role: "furniture", source: { agent }, facing: 0, blocks: true } as const;
    return mapAsText(content, { ...layout, placements: [placement] })[0];
  };
  expect([signOf("mod:beast"), signOf("base:crate")]).toEqual(["g", "o"]);
});
