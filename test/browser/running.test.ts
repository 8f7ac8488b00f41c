import { expect, test } from "vitest";
import { startStage, violations } from "./support/harness.ts";

const kit = {
  name: "Kit",
  attributes: { Luck: 5, Intelligence: 6, Body: 10, Reflexes: 10, Empathy: 10 },
  skills: { Awareness: 3 },
};

async function seated() {
  const stage = await startStage();
  const table = await stage.table({ game: "alea-iacta-est" }, ["Pat"]);
  await (await stage.connect(table.players[0])).send({ type: "character.add", data: kit });
  const [gm, pat] = await Promise.all([
    stage.sit(table.gm),
    stage.sit(table.players[0], { size: "phone", dark: true }),
  ]);
  return { gm, pat };
}

test("the GM calls for a roll, a player answers with real dice, and bad luck raises a notice", async () => {
  const { gm, pat } = await seated();
  await gm.getByRole("button", { name: "Call for a roll" }).click();
  await gm.getByLabel("Skill", { exact: true }).selectOption("Awareness");
  await gm.getByLabel("Usual target").selectOption({ label: "Easy" });
  await gm.getByLabel("On a success").fill("You see the wire");
  await gm.getByLabel("On a failure").fill("The alarm goes off");
  // 9 and a d10 against 10 fails only on a first die of 1.
  await gm.getByText("Kit 90%").waitFor();
  await gm.getByLabel("Also accept").selectOption("Athletics");
  await gm.getByRole("switch", { name: /^Hide the target/ }).check();
  expect(await violations(gm)).toEqual([]);
  await gm.getByRole("button", { name: "Call for the roll" }).click();

  const prompts = pat.getByRole("region", { name: "Waiting for you" });
  await prompts.getByText("The chance is unknown").waitFor();
  expect(await violations(pat)).toEqual([]);
  await prompts.getByRole("button", { name: "Adjust" }).click();
  await prompts.getByRole("switch", { name: "Real dice" }).check();
  await prompts.getByRole("button", { name: "Roll Awareness" }).click();
  await pat.getByRole("dialog").getByRole("button", { name: "1", exact: true }).click();
  await pat.getByText("typed so far 1").waitFor();
  await gm.getByText("Waiting for Pat to roll a d10").waitFor();
  expect(await violations(pat)).toEqual([]);
  await pat.getByRole("dialog").getByRole("button", { name: "7", exact: true }).click();

  const notice = gm.getByRole("alert").filter({ hasText: "Kit: The penalty die reached their Luck." });
  await notice.waitFor();
  expect(await violations(gm)).toEqual([]);
  await gm.getByRole("button", { name: "Noted" }).click();
  await notice.waitFor({ state: "detached" });
  expect(await prompts.getByRole("button").count()).toBe(0);
  await gm.getByRole("region", { name: "Log", exact: true }).getByText("Real dice").waitFor();

  await gm.getByRole("button", { name: "Call for a roll" }).click();
  const skills = await gm.getByLabel("Skill", { exact: true }).getByRole("option").allTextContents();
  expect(skills).toEqual(skills.toSorted((a, b) => a.localeCompare(b)));
  await gm.getByLabel("Skill", { exact: true }).selectOption("Athletics");
  await gm.getByRole("switch", { name: "Allow an unskilled try" }).uncheck();
  await gm.getByText("Kit is unskilled").waitFor();
  await gm.getByRole("button", { name: "Call for the roll" }).click();
  await prompts.getByRole("button", { name: "Sit this one out" }).click();
  await gm.getByRole("region", { name: "Log", exact: true }).getByText("Kit does not try").waitFor();

  await gm.getByRole("button", { name: "Call for a roll" }).click();
  await gm.getByLabel("Skill", { exact: true }).selectOption("Athletics");
  await gm.getByLabel("Usual target").selectOption({ label: "Easy" });
  await gm.getByRole("switch", { name: "Allow an unskilled try" }).uncheck();
  await gm.getByLabel("Also accept").selectOption("Awareness");
  await gm.getByText("Kit 90%").waitFor();
  await gm.getByRole("button", { name: "Call for the roll" }).click();
  await prompts.getByText("Athletics or Awareness").waitFor();
  await gm.getByRole("button", { name: "Roll for Kit" }).click();
  await prompts.waitFor({ state: "hidden" });

  await gm.getByRole("button", { name: "Table menu" }).click();
  await gm.getByRole("menuitem", { name: "Award" }).click();
  await gm.getByRole("textbox", { name: "How much more" }).fill("30");
  await gm.keyboard.press("Enter");
  await pat.locator(".toast").getByText("Improvement points 0 → 30").waitFor();
});

test("the GM sees what an option does to each character before it applies", async () => {
  const { gm } = await seated();
  await gm.getByRole("button", { name: "Table menu" }).click();
  await gm.getByRole("menuitem", { name: "Table settings" }).click();
  await gm.getByRole("dialog").getByLabel("Attribute points", { exact: true }).fill("40");
  expect(await violations(gm)).toEqual([]);
  await gm.getByRole("button", { name: "See what this changes" }).click();
  await gm
    .getByRole("dialog")
    .getByRole("listitem")
    .filter({ hasText: /Kit.*attribute points/i })
    .waitFor();
  expect(await violations(gm)).toEqual([]);
  await gm.getByRole("button", { name: "Change the rules" }).click();
  await gm.getByRole("button", { name: /^Undo: Option changed.*40/ }).waitFor();
});
