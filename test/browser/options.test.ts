import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { expect, test } from "vitest";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";
import { FakePad } from "./pad.ts";

const MOD = `options:
  life: { label: Crew health, default: 100, min: 50, max: 200, step: 50 }
  pace: { label: Pace, one_of: [slow, fast] }
  badge: { label: Show a badge, default: false, scope: player }
patches: { agents: { crew: { components: { health: { max: { $option: life } } } } } }
`;

const press = ({ page }, name) => page.getByRole("button", { name }).first().press("Enter");

test("options persist, reach a guest, and pass axe-core", { timeout: 180_000 }, async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  writeFileSync(join(folder, "mod.yaml"), "id: tuned\nname: Tuned");
  writeFileSync(join(folder, "a.yaml"), MOD);
  const [served, browser] = await Promise.all([
    serve("--mod", "test/browser/tiny", "--mod", folder, "--port", "0"),
    launch(),
  ]);
  onTestFinished(async () => {
    served.stop();
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  const [host, guest] = [await Driver.open(browser), await Driver.open(browser)];
  const { page } = host;
  const pad = await FakePad.plugInto(host);
  await page.goto(served.address);
  for (const name of [/^Mods/, /^Tuned/, /^Options$/]) await press(host, name);
  await pad.focus(page.getByRole("slider", { name: "Crew health" }));
  await pad.press("Right");
  await page.getByRole("switch", { name: "Show a badge" }).click();
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run(".mod-options")).violations)).toEqual([]);
  await page.keyboard.press("Escape");
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem("hulljack.settings")).options)).toEqual({
    "tuned:life": 150,
    "tuned:badge": true,
  });

  for (const name of ["Back", "Co-op"]) await press(host, name);
  await page.getByText("One moment").waitFor({ state: "detached" });
  await press(host, "Host a room");
  await guest.page.goto(await page.getByLabel("Send this link").inputValue());
  for (const name of [/^Join$/, "I am ready", "Mod options"]) await press(guest, name);
  await guest.page.getByRole("button", { name: "Crew health 150", disabled: true }).waitFor();
  expect(await guest.page.getByRole("switch", { checked: false }).count()).toBe(1);
  await press(host, "Mod options");
  await page.getByRole("slider", { name: "Crew health" }).press("ArrowRight");
  await guest.page.getByRole("button", { name: "Crew health 200" }).waitFor();
  for (const name of ["Back", /^Start$/]) await press(host, name);
  await guest.until("the guest plays", () => guest.see("base:crew"));
  expect((await guest.see("base:crew")).state["base:health"].current).toBe(200);
  expect([...host.told.error, ...guest.told.error]).toEqual([]);
});
