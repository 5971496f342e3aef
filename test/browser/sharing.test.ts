import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { hulljack, serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";
import { FakePad } from "./pad.ts";

const LISTENING = `components:
  scribe: { on: { said: { do: [{ log: "Heard \${event.text}" }] } } }
patches: { agents: { crew: { components: { scribe: {}, mimicry: {} } } } }
`;

test("no file holds another player's chat unless that is chosen", { timeout: 240_000 }, async ({ onTestFinished }) => {
  const [mod, scratch] = [0, 1].map(() => mkdtempSync(join(tmpdir(), "hulljack-")));
  writeFileSync(join(mod, "mod.yaml"), "id: listening");
  writeFileSync(join(mod, "a.yaml"), LISTENING);
  const [served, browser] = await Promise.all([serve("--mod", mod, "--port", "0"), launch()]);
  onTestFinished(async () => {
    served.stop();
    await browser.close();
    for (const folder of [mod, scratch]) rmSync(folder, { recursive: true });
  });
  const [host, guest] = [await Driver.open(browser), await Driver.open(browser)];
  const pad = await FakePad.plugInto(host);
  const { page } = host;
  const button = (name, on = page) => on.getByRole("button", { name }).first();
  const downloaded = async (act) => {
    const [download] = await Promise.all([page.waitForEvent("download"), act()]);
    return readFileSync(await download.path());
  };

  await page.goto(served.ownAddress);
  await button("Co-op").press("Enter");
  await page.getByText("One moment").waitFor({ state: "detached" });
  await page.getByLabel("Your name").fill("Host");
  await button("Host a room").press("Enter");
  await guest.page.goto(await page.getByLabel("Send this link").inputValue());
  await guest.page.getByLabel("Your name").fill("Guest");
  for (const name of [/^Join$/, "I am ready"]) await button(name, guest.page).press("Enter");
  await button(/^Start$/).press("Enter");
  await guest.page.waitForFunction(() => window.hulljack.player !== undefined);
  await guest.page.keyboard.press("Enter");
  await guest.page.getByLabel("Say").fill("I live on Elm Street");
  await guest.page.keyboard.press("Enter");
  await page.getByRole("log").getByText("Elm Street").first().waitFor();
  await guest.page.close();

  await pad.press("Menu");
  await pad.choose("Save a bug report");
  const report = unzipSync(await downloaded(() => pad.press("A")));
  const everything = Object.values(report).map((file) => strFromU8(file));
  expect(everything.join()).not.toMatch(/Elm/);
  expect(everything.join()).not.toContain(served.ownAddress.split("=").at(-1));
  expect(strFromU8(report["log.txt"])).toContain("Heard [chat 1]");
  writeFileSync(join(scratch, "recording.json"), report["recording.json"]);
  expect(await hulljack("replay", join(scratch, "recording.json"), "--mod", mod)).toMatchObject({ status: 0 });

  await button("Save recording").press("Enter");
  expect(String(await downloaded(() => page.keyboard.press("Enter")))).not.toContain("Elm");

  await button(/^(Leave|Save and quit)/).press("Enter");
  while (await page.evaluate(() => window.hulljack.showing !== "title")) await page.keyboard.press("Enter");
  for (const name of ["Recordings", "Save the last game"]) await button(name).press("Enter");
  expect(String(await downloaded(() => button("Save with their chat").click()))).toContain("Elm Street");

  for (const name of ["Watch the last game", /^Save$/]) await button(name).press("Enter");
  const shared = String(await downloaded(() => button("Save without their chat").click()));
  expect(shared).not.toContain("Elm");
  expect(await page.evaluate((text) => window.hulljack.replay(text).ok, shared)).toBe(true);
  expect(host.told.error).toEqual([]);
});
