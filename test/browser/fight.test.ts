import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  adventure,
  button,
  choose,
  dialog,
  drag,
  heading,
  middleOf,
  order,
  says,
  standsAt,
  token,
  typeDice,
} from "./support/fighting.ts";
import { startStage, violations } from "./support/harness.ts";

const row = (page: Page, name) => order(page).filter({ has: page.getByText(name, { exact: true }) });
const names = (page: Page) => page.locator(".fight-name").allTextContents();
const inOrder = (page: Page, wanted) => expect.poll(() => names(page), { timeout: 30_000 }).toEqual(wanted);

async function attack(page: Page, target, ...dice) {
  await button(page, "Attack").click();
  await dialog(page).getByRole("radio", { name: target }).check();
  await button(page, "Real dice").click();
  await typeDice(page, ...dice);
}

test("a GM and two players fight to the end, with an undo and typed dice, across a restart", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda", "Tobias Ash"]);
  const [gm, pat, quinn] = await Promise.all([
    stage.sit(table.gm),
    ...table.players.map((player) => stage.sit(player, { size: "phone" })),
  ]);
  await button(gm, "Fight").click();
  await button(gm, "Start a fight").click();
  await dialog(gm)
    .getByRole("button", { name: /^Velociraptor/ })
    .click();
  await button(gm, "Make one up").click();
  await dialog(gm).getByLabel("Name").fill("Bandit");
  await dialog(gm).getByRole("spinbutton", { name: "Hit points" }).fill("3");
  await dialog(gm).getByRole("spinbutton", { name: "Modifier" }).fill("-20");
  await button(gm, "Add it").click();
  expect(await violations(gm)).toEqual([]);
  await button(gm, "Roll initiative").click();
  await inOrder(gm, ["Big Oda", "Tobias Ash", "Velociraptor", "Bandit"]);

  // Strength +3 and rank 2 need an 8 to beat Defense 12. Only the GM may know that.
  await button(gm, "Attack").click();
  await says(dialog(gm), "65% to succeed against 12");
  await gm.keyboard.press("Escape");
  await button(pat, "Attack").click();
  await says(dialog(pat), "The chance is unknown");
  await pat.keyboard.press("Escape");
  await attack(pat, "Velociraptor", [20, 8], [8, 2]);
  await says(row(gm, "Velociraptor"), "7 / 9");
  await gm.getByRole("button", { name: /^Undo/ }).click();
  await says(row(pat, "Velociraptor"), "unhurt");
  await attack(pat, "Velociraptor", [20, 8], [8, 5]);
  await says(row(gm, "Velociraptor"), "4 / 9");
  await button(pat, "End turn").click();
  await heading(quinn, "Your turn, Tobias Ash");

  await stage.restart();
  await quinn.reload();
  await attack(quinn, "Bandit", [20, 12], [6, 3]);
  await says(row(quinn, "Bandit"), "out");
  await button(quinn, "End turn").click();

  await heading(gm, "Velociraptor’s turn");
  await attack(gm, "Tobias Ash", [20, 19], [6, 6]);
  await says(row(quinn, "Tobias Ash"), "8 / 14");
  await button(gm, "End turn").click();

  await heading(pat, "Round 2");
  await attack(pat, "Velociraptor", [20, 15], [8, 4]);
  await gm.getByText("All is quiet").waitFor();
  await says(gm.getByRole("region", { name: "Log", exact: true }), "The party");
  await button(quinn, "Fight").waitFor({ state: "detached" });
});

test("the GM reorders, brings in a third side, acts out of turn, and ends a prepared encounter", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda", "Tobias Ash"]);
  const gm = await stage.sit(table.gm, { dark: true });
  await button(gm, "Fight").click();
  const mother = gm.getByRole("listitem").filter({ has: gm.getByRole("heading", { name: "The mother" }) });
  await button(mother, "How dangerous is this?").click();
  const [lab] = await Promise.all([gm.context().waitForEvent("page"), button(mother, "Open in the lab").click()]);
  await lab.getByRole("spinbutton", { name: /Tyrannosaurus/ }).waitFor();
  await lab.close();
  await button(mother, "Start").click();
  await inOrder(gm, ["Big Oda", "Tobias Ash", "Tyrannosaurus"]);

  const grip = (name) => row(gm, name).getByRole("button", { name: /^Reorder/ });
  await grip("Tobias Ash").press("ArrowDown");
  await inOrder(gm, ["Big Oda", "Tyrannosaurus", "Tobias Ash"]);
  const top = await middleOf(grip("Tyrannosaurus"));
  await drag(gm, await middleOf(grip("Tobias Ash")), { x: top.x, y: top.y - 10 });
  await inOrder(gm, ["Big Oda", "Tobias Ash", "Tyrannosaurus"]);
  await choose(gm, "Wait or flee", "Wait until after Tobias Ash");
  await inOrder(gm, ["Tobias Ash", "Big Oda", "Tyrannosaurus"]);

  await button(gm, "Latecomers").click();
  await dialog(gm)
    .getByRole("button", { name: /^Compsognathus/ })
    .click();
  await gm.getByRole("spinbutton", { name: "How many" }).fill("10");
  await gm.getByLabel("Side of Compsognathus").selectOption("A third side");
  await button(gm, "Bring them in").click();
  await says(row(gm, "Compsognathus 10"), "A third side");

  await choose(gm, "More for Big Oda", "Act out of turn");
  await button(dialog(gm), "Guard").click();
  await says(dialog(gm), "It is not Big Oda");
  await button(gm, "Do it anyway").click();
  await says(row(gm, "Big Oda"), "until the start of Big Oda’s next turn");
  await gm.keyboard.press("Escape");
  await choose(gm, "More for Tyrannosaurus", "Initiative and side");
  await gm.getByRole("spinbutton", { name: "Initiative" }).fill("500");
  await gm.keyboard.press("Enter");
  await choose(gm, "More for Tobias Ash", "Remove from the fight");
  await heading(gm, "Big Oda’s turn");
  await gm.getByRole("button", { name: /^Tobias Ash.*Left the fight/ }).waitFor();
  expect(await violations(gm)).toEqual([]);
  for (let turn = 0; turn < 12; turn++) {
    const active = await order(gm).and(gm.locator("[aria-current=true]")).locator(".fight-name").textContent();
    await button(gm, "End turn").click();
    if (turn < 11) await says(row(gm, active), "has acted");
  }
  await heading(gm, "Round 2");
  await heading(gm, "Tyrannosaurus’s turn");
  await button(gm, "End it").click();
  await button(gm, "Clear away 11 creatures").click();
  await gm.getByRole("heading", { name: "Creatures" }).waitFor({ state: "detached" });
});

test.each([
  ["without a map, in light", false],
  ["on a map, in dark", true],
])("a whole turn is played by keyboard alone at 360 px, %s", async (_, placed) => {
  const stage = await startStage();
  const table = await adventure(stage, "alea-iacta-est", ["Ines Calder"]);
  const at = (x) => (placed ? { place: { x, y: 5 } } : {});
  await table.direct({
    type: "fight.start",
    groups: [
      { who: { actor: table.ids[0] }, side: "Crew", ...at(2) },
      { who: { creature: "Dock tough" }, side: "Toughs", count: 2, ...at(25) },
    ],
    ...(placed && { map: { width: 30, height: 12, square: 1, picture: null } }),
  });
  const page = await stage.sit(table.players[0], { size: "smallPhone", dark: placed });
  const { keyboard } = page;
  async function press(target, key = "Tab") {
    await target.waitFor();
    for (let presses = 0; (await target.and(page.locator(":focus")).count()) === 0; presses++) {
      expect(presses).toBeLessThan(30);
      await keyboard.press(key);
    }
  }
  const fits = async () => expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);

  await press(button(page, "Move"));
  await keyboard.press("Enter");
  if (placed) await keyboard.press("Shift+ArrowRight");
  else await keyboard.type("5");
  await keyboard.press("Enter");
  await page.getByText("Move up to 21 meters. Actions taken: 1.").waitFor();
  await dialog(page).waitFor({ state: "detached" });
  await press(button(page, "Move"));
  if (placed) await standsAt(token(page, "Ines Calder"), [7, 5]);
  expect(await violations(page)).toEqual([]);
  await fits();

  await press(button(page, "Shoot"), "Shift+Tab");
  await keyboard.press("Enter");
  if (!placed) {
    await press(page.getByRole("spinbutton", { name: /^Distance/ }), "Shift+Tab");
    await keyboard.type("18");
  }
  // Flat 15 against medium 20, and 3 more for a second action: an 8, 9 or 10.
  await says(dialog(page), "18 m is medium range");
  await says(dialog(page), "30% to succeed against 23");
  expect(await violations(page)).toEqual([]);
  await keyboard.press("Enter");
  await page.getByText("Actions taken: 2").waitFor();
  await press(button(page, "End turn"), "Shift+Tab");
  await keyboard.press("Enter");
  await page.getByRole("heading", { name: /^Dock tough \d’s turn/ }).waitFor();
  await fits();
});
