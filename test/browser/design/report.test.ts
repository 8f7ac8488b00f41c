import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button } from "../support/fighting.ts";
import { startStage, violations } from "../support/harness.ts";

test("the workshop's report follows the edits, and the lab's plays the fights and can be canceled", async () => {
  const stage = await startStage();
  const page = await stage.open(stage.hostLink);
  await page.getByRole("link", { name: "Workshop", exact: true }).click();
  await button(page, "Start a game").click();
  await page.getByLabel("Name").fill("Moths");
  await button(page, "Create the draft").click();
  await page.getByRole("tab", { name: "Report" }).click();
  await page.getByText("No flaws were found in the parts that were examined.").waitFor();

  await page.locator(".cm-line", { hasText: "roll: 2d6" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type(" - 40");
  await page.getByText("Your edits have made 1 new finding.").waitFor();
  await page.getByText(/^New: .* can never succeed/).waitFor();
  await page.getByText(/^rulewright \S+ game\.yaml /).waitFor();
  await button(page, "Compare from this version").click();
  await button(page, "Go to the rule").click();
  await page.locator(".cm-activeLine", { hasText: "success:" }).waitFor();
  expect(await violations(page)).toEqual([]);

  await page.getByText("Is this intended?").click();
  await page.getByLabel("Why it is meant").fill("Moths are hopeless.");
  await page.keyboard.press("Enter");
  await page.getByText(/besides 1 marked as intended/).waitFor();
  await page.locator(".cm-line", { hasText: ": Moths are hopeless." }).click();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.locator(".cm-line", { hasText: "roll: 2d6" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type(" + 40");
  await page.getByText("Your edits have mended 1 finding.").waitFor();

  await button(page, "Lab").click();
  await page.getByLabel("Game", { exact: true }).selectOption({ label: "Death & Dinosaurs" });
  await page.getByRole("tab", { name: "Report" }).click();
  await button(page, "Write the report").click();
  await page.getByText(/83\.8% of rolled scores/).waitFor();
  await button(page, "Cancel").click();
  await page.getByText(/^Stopped before the end/).waitFor();
  await page.getByText(/These parts were not run: .*worth and rulings/).waitFor();

  await page.getByLabel("Game", { exact: true }).selectOption({ label: "Barrow Road" });
  await page.getByRole("tab", { name: "Report" }).click();
  await button(page, "Write the report").click();
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 100_000 }),
    button(page, "Save as a page").click({ timeout: 100_000 }),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("What a point is worth");
  await page
    .getByRole("table", { name: "The gain from one more point" })
    .getByRole("row", { name: /^Brawn \+/ })
    .waitFor();
  expect(await violations(page)).toEqual([]);
});
