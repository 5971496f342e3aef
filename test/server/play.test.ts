import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { PackSource } from "../../src/engine/packs/pack-source.ts";
import { listen } from "../../src/server/listen.ts";
import { PACKAGE_ROOT, readPacks } from "../../src/server/packs.ts";
import { filesOf, shippedGroups } from "../../src/server/static-packs.ts";
import { hulljack, type Served, serve, start } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
let served: Served;

function modOf(name: string, files: Record<string, string>): string {
  for (const [path, text] of Object.entries({ "mod.yaml": `id: ${name}`, ...files })) {
    mkdirSync(dirname(join(folder, name, path)), { recursive: true });
    writeFileSync(join(folder, name, path), text);
  }
  return join(folder, name);
}

/** Unlike `fetch`, this sends a path as it is written. */
async function statusOf(path: string): Promise<number> {
  const [response] = await once(get(served.address, { path }), "response");
  response.resume();
  return response.statusCode;
}

beforeAll(async () => {
  const files = { "sfx/big horn #1.ogg": "toot", "gone.wav": "", "notes.txt": "private", ".hidden.ogg": "private" };
  served = await serve("--port", "0", "--mod", `${modOf("horns", files)}/.`);
});
afterAll(() => {
  served?.stop();
  rmSync(folder, { recursive: true });
});

test("with no command it serves the client, on loopback", async () => {
  expect(served.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await (await fetch(`${served.address}?seed=1`)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? "none", served.address));
  expect(script.headers.get("content-type")).toContain("javascript");
});

test("packs are named by their folders, and by no more of their paths", async () => {
  const text = await (await fetch(`${served.address}packs.json`)).text();
  expect(JSON.parse(text).map(({ root }: PackSource) => root)).toEqual(["content", "horns"]);
  for (const path of [folder, PACKAGE_ROOT]) expect(text).not.toContain(path);
});

test("code and packs go gzipped to whoever takes that, and not again to whoever has them", async () => {
  const [, script = ""] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(served.address)).text()) ?? [];
  for (const path of [script, "packs.json"]) {
    const ask = (headers: Record<string, string>) => fetch(new URL(path, served.address), { headers });
    const packed = await ask({ "Accept-Encoding": "br, gzip;q=0.5" });
    const plain = await ask({ "Accept-Encoding": "gzip;q=0" });
    expect([packed, plain].map(({ headers }) => headers.get("content-encoding"))).toEqual(["gzip", null]);
    expect((await packed.text()) === (await plain.text())).toBe(true);
    expect((await ask({ "If-None-Match": packed.headers.get("etag") ?? "" })).status).toBe(304);
  }
  expect(await statusOf("/assets/missing.js")).toBe(404);
});

test("the files for a web host hold what the server gives at the same paths", async () => {
  const files = await filesOf({ ...shippedGroups(), packs: readPacks([join(folder, "horns")]) });
  expect([...files.keys()]).toEqual(
    expect.arrayContaining(["packs.json", "bundled.json", "examples.json", "packs/1/sfx/big horn #1.ogg"]),
  );
  for (const [path, held] of files) {
    const response = await fetch(served.address + path.split("/").map(encodeURIComponent).join("/"));
    expect([path, Buffer.from(held).equals(Buffer.from(await response.arrayBuffer()))]).toEqual([path, true]);
  }
});

test("a pack's audio is served, whatever its name", async () => {
  const response = await fetch(`${served.address}packs/1/sfx/${encodeURIComponent("big horn #1.ogg")}`);
  expect([response.headers.get("content-type"), await response.text()]).toEqual(["audio/ogg", "toot"]);
});

test("nothing else is served, and a bad request does not end it", async () => {
  rmSync(join(folder, "horns", "gone.wav"));
  const inPack = ["gone.wav", "notes.txt", ".hidden.ogg", "mod.yaml", "../1/notes.txt"].map(
    (path) => `/packs/1/${path}`,
  );
  for (const path of [...inPack, "/package.json", "/../cli/hulljack.js", "/%2e%2e/cli/hulljack.js", "/assets/"]) {
    expect([path, await statusOf(path)]).toEqual([path, 404]);
  }
  expect(await statusOf("/%E0%A4%A")).toBe(400);
  expect((await fetch(`${served.address}packs.json`, { method: "POST" })).status).toBe(405);
  expect(await statusOf("/")).toBe(200);
});

test("a port that is taken is passed over, unless it was asked for", async ({ onTestFinished }) => {
  const taken = Number(new URL(served.address).port);
  const server = createServer();
  onTestFinished(() => void server.close());
  expect(Number(new URL(await listen(server, "127.0.0.1", taken, taken + 50)).port)).toBeGreaterThan(taken);
  const refused = await hulljack("play", "--no-open", "--port", String(taken), "--data", join(folder, "data"));
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining(`Port ${taken} is in use`) });
});

test("a broken mod is reported, and the game is served all the same", async ({ onTestFinished }) => {
  const mod = modOf("broken", { "a.yaml": "agents:\n  odd: { extends: crat }" });
  const { address, stop, printed } = await serve("play", "--port", "0", "--mod", mod);
  onTestFinished(stop);
  expect((await fetch(address)).status).toBe(200);
  expect(printed()).toMatch(/a\.yaml:2[\s\S]*is left out/);
});

test.each([[["--port", "70000"]], [["--host", ""]], [["chekc"]]])("%j is wrong usage", async (args) => {
  expect((await hulljack(...args, "--no-open")).status).toBe(2);
});

test("`serve` has no routes for a player's data, and prints no secret", async ({ onTestFinished }) => {
  const data = ["--port", "0", "--host", "127.0.0.1", "--data", join(folder, "shared")];
  const [home, other] = [await serve("play", ...data), await start("serve", ...data)];
  for (const { stop } of [home, other]) onTestFinished(stop);
  const headers = { Authorization: `Bearer ${home.ownAddress.split("=")[1]}` };
  const statusAt = async ({ address }) => (await fetch(`${address}player/saves`, { headers })).status;
  expect([await statusAt(home), await statusAt(other), other.ownAddress]).toEqual([200, 404, other.address]);
});
