import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startStage, violations } from "../support/harness.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const saved = (page) => page.getByText("Saved", { exact: true }).waitFor();

async function fromMenu(page, name) {
  await press(page, "Table menu");
  await page.getByRole("menuitem", { name }).click();
  return page.getByRole("dialog");
}

async function append(page, line, text) {
  await page.locator(".cm-line", { hasText: line }).click();
  await page.keyboard.press("End");
  await page.keyboard.type(text);
}

async function newDraft(stage) {
  const page = await stage.open(stage.hostLink);
  await page.getByRole("link", { name: "Workshop", exact: true }).click();
  await press(page, "Start a game");
  await page.getByLabel("Name").fill("Moths");
  await press(page, "Create the draft");
  await page.getByText("No problems").waitFor();
  return page;
}

test("a draft is broken, mended and played, and its table then takes a newer version", async () => {
  const page = await newDraft(await startStage());
  const desk = page.url();
  await append(page, "evasion: 7", " + Wi");
  await page.getByRole("button", { name: "Line 16 no name 'Wi'" }).waitFor();
  expect(await page.locator(".cm-lintRange-error").innerText()).toBe("Wi");
  expect(await page.getByRole("button", { name: "Open a table" }).isDisabled()).toBe(true);
  await page.getByRole("option", { name: /^Wits/ }).click();
  await page.getByRole("button", { name: /^Evasion\s*9$/ }).waitFor();
  await append(page, "unit: step", "\ntables: { size: { 1-2: 1, 4-5: 2 } }");
  await page.getByText("Worth a second look").waitFor();
  await page.getByRole("button", { name: "Line 5 no row covers the numbers between" }).waitFor();
  expect(await violations(page)).toEqual([]);

  await append(page, "roll: 2d6", " + 1");
  await page.getByRole("tab", { name: "Examples: 1 failing" }).click();
  await page.getByText("0 of 1 passing").waitFor();
  expect(await violations(page)).toEqual([]);
  await page.getByRole("tab", { name: "Checks" }).click();
  // 2d6 + 2 + 1 reaches 8 on a 5 or more, which is 30 rolls of the 36.
  await page.getByText("83.3%").waitFor();

  await press(page, "Add by form");
  await page.getByLabel("Name").fill("Net");
  await press(page, "Add Net");
  await page.locator(".cm-activeLine", { hasText: "Net: { origin: added }" }).waitFor();

  await press(page, "Open a table");
  await page.waitForURL(/table/);
  const table = page.url();
  const adding = await fromMenu(page, "Add to the game");
  await adding.getByLabel("Name").fill("Lantern");
  await press(adding, "See what this changes");
  await press(adding, "Add Lantern");
  await page.getByText("Added Lantern.").waitFor();
  const altering = await fromMenu(page, "Add to the game");
  await altering.getByRole("radio", { name: "From a spreadsheet" }).check();
  await altering.getByLabel("Pasted cells").fill("Name\tDamage\nStaff\t1d10");
  await altering.getByText("Replaces").waitFor();
  await press(altering, "See what this changes");
  await altering.getByRole("button", { name: /Staff$/ }).click();
  await altering.waitFor({ state: "detached" });

  await page.goto(desk);
  await append(page, "toughness: 8", " + 5");
  await append(page, "goal: difficulty", " + 1");
  await saved(page);
  await page.goto(table);
  const changing = await fromMenu(page, "Change the rules");
  await changing
    .getByRole("listitem")
    .filter({ hasText: /Wanderer.*Toughness: 12 → 17/ })
    .waitFor();
  await changing.getByText(/Changed: Toughness \(value\)/).waitFor();
  // With its Brawn of 2, the Wanderer needed a 5 on 2d6, and now needs a 6: 26 rolls of the 36.
  await changing.getByText("Brawn: 83.3% → 72.2%").waitFor();
  await changing.getByText("Changed at this table. Damage: 1d6 → 1d10").waitFor();
  expect(await changing.getByRole("checkbox", { name: "Staff (item)" }).isChecked()).toBe(true);
  expect(await changing.getByRole("checkbox", { name: "Lantern (item)" }).isChecked()).toBe(true);
  expect(await violations(page)).toEqual([]);
  await press(changing, "Play by these rules");
  await press(page, "Sheet");
  await page.getByRole("button", { name: /^Toughness\s*17$/ }).waitFor();
  const rulebook = await fromMenu(page, "Rulebook");
  await rulebook.getByText("Lantern", { exact: true }).waitFor();
  await rulebook.getByText("1d10").waitFor();
});

test("the tutorial starts on a blank page, and Enter after a name typed in full starts a line", async () => {
  const tutorial = readFileSync(new URL("../../../docs/writing-a-game.md", import.meta.url), "utf8");
  const [first, second] = [...tutorial.matchAll(/```yaml\r?\n(.*?)```/gs)].map(([, text]) => text);
  const stage = await startStage();
  const page = await stage.open(stage.hostLink);
  await page.getByRole("link", { name: "Workshop", exact: true }).click();
  await press(page, "Start a game");
  await page.getByText("A blank page", { exact: true }).click();
  await press(page, "Create the draft");
  await page.getByRole("textbox", { name: "Text of game.yaml" }).fill(`${first}${second}values:\n  grip: 1`);
  await page.getByText("No problems").waitFor();

  const lines = () => page.locator(".cm-line").allInnerTexts();
  // The editor ignores Enter for its first 75 ms with a list, so the test waits as a typist would.
  async function enterAfter(text) {
    await page.keyboard.type(text);
    await page.getByRole("option", { name: /^Heart/, selected: true }).waitFor();
    await page.waitForTimeout(150);
    await page.keyboard.press("Enter");
  }
  await append(page, "grip: 1", "");
  await enterAfter(" + Hear");
  expect((await lines()).at(-1)).toBe("  grip: 1 + Heart");
  await enterAfter(" + Heart");
  expect((await lines()).slice(-2).map((line) => line.trim())).toEqual(["grip: 1 + Heart + Heart", ""]);
});

test("neither a server that is down nor a second window loses what was typed", async () => {
  const stage = await startStage();
  const page = await newDraft(stage);
  const desk = page.url();
  await stage.stop();
  await append(page, "unit: step", " # while down");
  await page.getByText("Your changes are kept in this browser").waitFor();
  await stage.restart();
  page.on("dialog", (leaving) => leaving.accept());
  await page.reload();
  await saved(page);

  const other = await stage.open(stage.hostLink);
  await other.goto(desk);
  await append(other, "# while down", " theirs");
  await saved(other);
  await append(page, "# while down", " mine");
  await press(page, "Save mine as a copy");
  await page.getByRole("heading", { name: "Moths (copy)" }).waitFor();
  await page.getByText("# while down mine").waitFor();
  await page.goto(desk);
  await page.getByText("# while down theirs").waitFor();
});

test("the GM adds an item by form and creatures by paste, and undoes; a player searches the rulebook from a sheet", async () => {
  const stage = await startStage();
  const table = await stage.table({ game: "death-and-dinosaurs" }, ["Pat"]);
  await (await stage.connect(table.players[0])).send({ type: "character.add", data: { name: "Kit" } });
  const [gm, pat] = await Promise.all([
    stage.sit(table.gm),
    stage.sit(table.players[0], { size: "phone", dark: true }),
  ]);
  const dialog = await fromMenu(gm, "Add to the game");
  await dialog.getByLabel("Name").fill("Spring boots");
  await dialog.getByLabel("Weight (lb)").fill("light");
  await dialog.getByLabel("It changes").selectOption("move");
  await press(dialog, "See what this changes");
  await dialog.getByRole("alert").filter({ hasText: "not 'light'" }).waitFor();
  expect(await violations(gm)).toEqual([]);
  await dialog.getByLabel("Weight (lb)").fill("1,5");
  await press(dialog, "See what this changes");
  await press(dialog, "Add Spring boots");
  await dialog.waitFor({ state: "detached" });

  await fromMenu(gm, "Add to the game");
  await dialog.getByLabel("Add to", { exact: true }).selectOption("creatures");
  await dialog.getByRole("radio", { name: "From a spreadsheet" }).check();
  await dialog.getByLabel("Pasted cells").fill("NAME\tHP\tHide\nMud ox\t30\t11\nGlimmer\tmany\t13\nReed cat\t14\t12");
  await dialog.getByText(/^Row 3, HP: .*'many'/).waitFor();
  await dialog.getByLabel("Hide").selectOption("defense");
  await dialog.getByRole("row", { name: "Mud ox 30 11" }).waitFor();
  expect(await violations(gm)).toEqual([]);
  await press(dialog, "See what this changes");
  await press(dialog, "Add 2 creatures");
  await dialog.waitFor({ state: "detached" });

  await pat.getByRole("button", { name: /^Defense\s*10$/ }).click();
  await press(pat, "Rulebook");
  const book = pat.getByRole("dialog", { name: /^The rules of/ });
  await book.locator(".sought").filter({ hasText: "10 + your Prowess modifier" }).waitFor();
  await book.getByRole("searchbox").fill("spring boots");
  await book
    .getByRole("article")
    .filter({ hasText: /added.*1\.5\slb.*Add 1 to your move/ })
    .waitFor();
  expect(await violations(pat)).toEqual([]);
  await book.getByRole("searchbox").fill("mud ox");
  await book.getByText("No rule says that").waitFor();

  await fromMenu(gm, "Rulebook");
  await dialog
    .getByRole("article")
    .filter({ hasText: /Mud ox.*Defense 11.*Max hit points 30/ })
    .waitFor();
  await press(dialog, "Done");
  await gm.getByRole("button", { name: /^Undo/ }).click();
  await fromMenu(gm, "Rulebook");
  await dialog.getByRole("heading", { name: "Spring boots" }).waitFor();
  await dialog.getByRole("heading", { name: "Mud ox" }).waitFor({ state: "detached" });
});
