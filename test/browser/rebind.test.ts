import { expect, test } from "vitest";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";
import { FakePad } from "./pad.ts";

test("the rebind prompt binds only what is meant", async ({ onTestFinished }) => {
  const [served, browser] = await Promise.all([serve("--port", "0"), launch()]);
  onTestFinished(async () => {
    served.stop();
    await browser.close();
  });
  const driver = await Driver.open(browser);
  const pad = await FakePad.plugInto(driver);
  const { page } = driver;
  const button = (name) => page.getByRole("button", { name }).first();
  const stored = () => page.evaluate(() => JSON.parse(localStorage.getItem("hulljack.settings")));
  const prompt = page.locator(".asking");
  await page.goto(served.address);
  await driver.showing("title");
  for (const name of ["Settings", "Controls"]) await button(name).press("Enter");

  await button(/^Drop/).dblclick();
  await prompt.click({ position: { x: 5, y: 5 } });
  await page.mouse.wheel(0, 200);
  await button(/^Cancel/).click();
  await button(/^Drop/).press("Enter");
  await prompt.click({ position: { x: 5, y: 5 }, button: "right" });
  await prompt.waitFor({ state: "detached" });
  expect((await stored()).keys).toBeUndefined();
  await button(/^Drop/).press("Enter");
  await prompt.getByText("click in this box").click();
  expect((await stored()).keys).toEqual({ drop: "Mouse0", use: "KeyG" });

  await pad.choose("Gamepad");
  await pad.choose(/^Drop/);
  for (const pressed of ["B", "B", "A", "A", "A"] as const) await pad.press(pressed);
  await prompt.waitFor({ state: "detached" });
  expect((await stored()).buttons).toBeUndefined();
  for (const pressed of ["A", "B"] as const) await pad.press(pressed);
  await pad.choose("Use B");
  expect((await stored()).buttons).toEqual({ drop: "PadB", sneak: "PadX" });
}, 180_000);
