import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { servedEntries } from "../../src/client/app/loaded-packs.ts";
import { watchPack } from "../../src/server/dev/watch.ts";
import { openPack, readPack } from "../../src/server/packs.ts";
import { isFromLoopbackPage } from "../../src/server/request-origin.ts";
import { serve } from "./command.ts";

const own = { host: "localhost:4855", origin: "http://localhost:4855", "sec-fetch-site": "same-origin" };

test.each([
  ["the developer's own page", "127.0.0.1", own, true],
  ["the same over IPv6", "::1", { host: "[::1]:4855" }, true],
  ["another machine", "192.0.2.7", own, false],
  ["a foreign name that points here", "127.0.0.1", { host: "game.example:4855" }, false],
  ["a name that only starts like ours", "127.0.0.1", { host: "localhost.example" }, false],
  ["another site's page", "127.0.0.1", { ...own, origin: "http://site.example" }, false],
  ["a page on another local port", "127.0.0.1", { host: own.host, "sec-fetch-site": "same-site" }, false],
  ["someone behind a proxy", "127.0.0.1", { ...own, "x-forwarded-for": "192.0.2.7" }, false],
])("%s", (_, remoteAddress, headers, verdict) => {
  expect(isFromLoopbackPage({ socket: { remoteAddress }, headers })).toBe(verdict);
});

test("the feed of packs exists only under `dev`, and only for the developer's own page", async ({ onTestFinished }) => {
  const [dev, play] = await Promise.all(["dev", "play"].map((command) => serve(command, "--port", "0")));
  for (const { stop } of [dev, play]) onTestFinished(stop);
  const statusOf = ({ address }, headers = {}) =>
    new Promise((resolve) =>
      get(`${address}dev/packs`, { headers }, (response) => resolve(response.destroy().statusCode)),
    );
  const statuses = [statusOf(dev), statusOf(dev, { origin: "http://site.example" }), statusOf(play)];
  expect(await Promise.all(statuses)).toEqual([200, 404, 404]);
});

test("the watcher follows saves in place and by renaming, new files and deleted ones", async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), ".hulljack-"));
  writeFileSync(join(folder, "mod.yaml"), "id: a");
  const told = [];
  const stop = await watchPack(folder, readPack(folder), ({ files }) =>
    told.push(
      files
        .map(({ text }) => text)
        .sort()
        .join(),
    ),
  );
  onTestFinished(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });
  const until = (texts) => vi.waitFor(() => expect(told.at(-1)).toBe(texts), { timeout: 20_000 });
  writeFileSync(join(folder, "mod.yaml"), "id: b");
  await until("id: b");
  writeFileSync(join(folder, "mod.yaml"), "id: c");
  await until("id: c");
  writeFileSync(join(folder, ".saving"), "id: d");
  renameSync(join(folder, ".saving"), join(folder, "mod.yaml"));
  await until("id: d");
  writeFileSync(join(folder, "new.yaml"), "x");
  await until("id: d,x");
  rmSync(join(folder, "new.yaml"));
  await until("id: d");
});

test("a pack that goes missing is a flaw, which does not say where it lay", async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  writeFileSync(join(folder, "mod.yaml"), "id: a");
  const told = [];
  onTestFinished(await watchPack(folder, readPack(folder), ({ flaws }) => told.push(flaws)));
  rmSync(folder, { recursive: true });
  const gone = [{ message: "This pack's folder or zip is gone." }];
  await vi.waitFor(() => expect(told.at(-1)).toEqual(gone), { timeout: 20_000 });
});

test("a changed audio file gets a new address, which a change of text keeps", async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  writeFileSync(join(folder, "mod.yaml"), "id: a");
  writeFileSync(join(folder, "a.ogg"), "one");
  let source = readPack(folder);
  const stop = await watchPack(folder, source, (changed) => {
    source = changed;
  });
  onTestFinished(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });
  const address = () => servedEntries([source])[0].assetUrl("a.ogg");
  const first = address();
  expect(first).toMatch(/^packs\/0\/a\.ogg\?[0-9a-f]{16}$/);
  writeFileSync(join(folder, "a.ogg"), "two");
  await vi.waitFor(() => expect(address()).not.toBe(first), { timeout: 20_000 });
  const changed = address();
  writeFileSync(join(folder, "mod.yaml"), "id: b");
  await vi.waitFor(() => expect(source.files[0].text).toBe("id: b"), { timeout: 20_000 });
  expect(address()).toBe(changed);
});

test("a zip that is replaced is read again", async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  const zip = join(folder, "mod.zip");
  const write = (id) => writeFileSync(zip, zipSync({ "mod.yaml": strToU8(`id: ${id}`) }));
  write("before");
  const told = [];
  const stop = await watchPack(zip, await openPack(zip), ({ files }) => told.push(files[0]?.text));
  onTestFinished(() => stop().then(() => rmSync(folder, { recursive: true })));
  write("after");
  await vi.waitFor(() => expect(told.at(-1)).toBe("id: after"), { timeout: 20_000 });
});
