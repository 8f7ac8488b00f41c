import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { startStage, violations } from "../support/harness.ts";

const row = (page: Page, table: RegExp, name: RegExp) =>
  page.getByRole("table", { name: table }).getByRole("row", { name });

test("a designer compares formulas, saves them and shares the link", async () => {
  const stage = await startStage();
  const page = await stage.open(stage.hostLink);
  await page.waitForURL((url) => url.hash === "");
  await page.goto("/odds");
  await page.getByLabel("Formula A", { exact: true }).fill("d8");
  await page.getByLabel("Formula B", { exact: true }).fill("d6 +");
  await page.getByRole("alert").filter({ hasText: "The formula ends" }).waitFor();
  await page.getByLabel("Formula B", { exact: true }).fill("d6");
  await row(page, /higher than another/, /d8.*56\.25% ties 12\.50%/).waitFor();
  await page.getByText("At least", { exact: true }).click();
  await row(page, /at least each total/, /^5 50\.00% 1\/2 33\.33% 1\/3$/).waitFor();
  await page.locator(".odds-chart svg").waitFor();
  expect(await violations(page)).toEqual([]);

  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as CSV").click()]);
  expect(await readFile(await saved.path(), "utf8")).toContain(
    "at least,d8,d6\r\n1,1,1\r\n2,0.875,0.83333333333333\r\n",
  );

  await page.waitForURL(/view=at/);
  const phone = await stage.open(`/odds${new URL(page.url()).hash}&shape=bars`, {
    size: "smallPhone",
    dark: true,
    lan: true,
  });
  await row(phone, /at least each total/, /^8 12\.50% 1\/8 0%$/).waitFor();
  await phone.locator(".odds-chart svg").waitFor();
  expect(await phone.evaluate("document.documentElement.scrollWidth")).toBe(360);
  expect(await violations(phone)).toEqual([]);

  await phone.getByLabel("Formula B", { exact: true }).fill("10000d1000");
  await phone.getByRole("button", { name: "Estimate it by rolling" }).click();
  await row(phone, /Mean, spread/, /10000d1000 estimate/).waitFor();

  await page.getByLabel("Also use the dice and tables of").selectOption("alea-iacta-est");
  await page.getByRole("button", { name: "Add a formula" }).click();
  await page.locator("li:nth-child(3) input:focus").fill("open_d10");
  await row(page, /Mean, spread/, /open_d10 5\.56/).waitFor();
});
