import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli } from "../../../scripts/launch.mjs";
import { adventure } from "../support/fighting.ts";
import { startStage, violations } from "../support/harness.ts";

const csvOf = (...args: string[]) => execFileSync(process.execPath, [cli, ...args, "--csv"], { encoding: "utf8" });

async function downloaded(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "CSV" }).click(),
  ]);
  return readFileSync(await download.path(), "utf8").replace("\ufeff", "");
}

test("the lab gives the command line's results for one seed, can be canceled, and is accessible", async () => {
  const stage = await startStage();
  const page = await stage.open(stage.hostLink);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const fights = page.getByRole("spinbutton", { name: "Fights" });
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  await page.getByLabel("Game", { exact: true }).selectOption({ label: "Death & Dinosaurs" });
  await page.getByLabel("Start from").selectOption({ label: "The mother" });
  await page.getByRole("spinbutton", { name: "Seed" }).fill("42");

  await fights.fill("100000000");
  await button("Fight it out").click();
  await page.getByRole("progressbar").waitFor();
  await button("Cancel").click();

  await fights.fill("400");
  await button("Fight it out").click();
  await page.locator(".lab-figure svg").waitFor();
  const run = ["--seed", "42", "--threads", "1", "--fights", "400"];
  expect(await downloaded(page)).toBe(csvOf("sim", "The mother", ...run));
  expect(await violations(page)).toEqual([]);

  await button("Worst for The party").click();
  await page.getByText(/^Won by The mother in round/).waitFor();
  expect(await violations(page)).toEqual([]);
  await button("Close").click();

  await page.getByRole("tab", { name: "Compare" }).click();
  await page.getByLabel("What differs").selectOption({ label: "Ties hit" });
  await button("Compare them").click();
  expect(await downloaded(page)).toBe(csvOf("compare", "The mother", "ties_hit=yes", ...run));

  await page.getByRole("tab", { name: "Odds" }).click();
  const trained = page.getByRole("table", { name: /^Success/ }).getByRole("row", { name: /^trained/ });
  await trained.waitFor();
  expect(await trained.getByRole("cell").allInnerTexts()).toEqual(
    [30, 35, 40, 45, 50, 55, 60, 65, 70].map((n) => `${n}.00%`),
  );
  expect(await violations(page)).toEqual([]);
});

test("a GM asks how dangerous a prepared encounter is, and the lab plays it against the table's party", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda", "Tobias Ash"]);
  const gm = await stage.sit(table.gm, { size: "phone", dark: true });
  await gm.getByRole("button", { name: "Fight", exact: true }).click();
  const encounter = gm.getByRole("listitem").filter({ hasText: "The mother" }).last();
  await encounter.getByRole("button", { name: "How dangerous is this?" }).click();
  const [lab] = await Promise.all([
    gm.waitForEvent("popup"),
    encounter.getByRole("button", { name: "Open in the lab" }).click(),
  ]);
  await lab.locator(".lab-figure svg").waitFor({ timeout: 100_000 });
  expect(await lab.getByRole("rowheader").allInnerTexts()).toEqual(["Big Oda", "Tobias Ash", "Tyrannosaurus"]);
  expect(await violations(lab)).toEqual([]);

  await lab.getByText(/^Left out, because nobody plays them: .+ and .+\.$/).waitFor();
  await lab.getByRole("button", { name: "Add to the party" }).click();
  await lab.getByRole("rowheader").nth(4).waitFor({ timeout: 100_000 });
  expect(await lab.getByText("Left out").count()).toBe(0);
});

test("the lab keeps its setup through a reload, and compares only versions of one game", async () => {
  const stage = await startStage();
  const page = await stage.open(stage.hostLink);
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  await page.getByLabel("Game", { exact: true }).selectOption({ label: "Death & Dinosaurs" });
  await page.getByLabel("Start from").selectOption({ label: "The mother" });
  await page.getByLabel("Add to The mother").selectOption({ label: "Velociraptor" });
  await page.getByRole("spinbutton", { name: "Seed" }).fill("42");
  await page.getByRole("tab", { name: "Compare" }).click();
  await page.getByText("Two versions of the game").click();
  await page.getByLabel("The other version").selectOption({ label: "Barrow Road" });

  await page.reload();
  await page.getByLabel("Add to The mother").selectOption({ label: "Velociraptor" });
  expect(await page.getByRole("spinbutton", { name: "How many: Velociraptor" }).inputValue()).toBe("2");
  expect(await page.getByRole("spinbutton", { name: "Seed" }).inputValue()).toBe("42");
  await page.getByRole("button", { name: "Compare them" }).click();
  await page.getByText("Barrow Road is not a version of Death & Dinosaurs").waitFor();
});
