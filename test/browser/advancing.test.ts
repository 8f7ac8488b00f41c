import { expect, test } from "vitest";
import { startStage, violations } from "./support/harness.ts";

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const builder = (page) => page.getByRole("dialog", { name: /^(A new character|Advance)/ });
const turnTo = (page, name) => builder(page).getByRole("tab", { name }).click();
const remaining = (page, text) => builder(page).getByRole("status").filter({ hasText: text }).waitFor();

const WREN = {
  name: "Wren",
  level: 3,
  attributes: { Strength: 9, Intellect: 12 },
  skills: { Thievery: { tier: "hobby", rank: 2 } },
};

test("Advance builds on the live sheet, and what was saved is fixed until the GM reopens it", async () => {
  const stage = await startStage();
  const table = await stage.table({ game: "death-and-dinosaurs" }, ["Pat"]);
  const [referee, player] = await Promise.all([stage.connect(table.gm), stage.connect(table.players[0])]);
  const [actor] = (await player.send({ type: "character.add", data: WREN })).created;
  const [gm, pat] = await Promise.all([stage.sit(table.gm), stage.sit(table.players[0], { size: "smallPhone" })]);

  await button(pat, "Advance").click();
  await turnTo(pat, "Skills");
  expect(await button(pat, /^Take back .*Thievery/).isDisabled()).toBe(true);
  await button(pat, /^Raise rank: Thievery/).click();
  await remaining(pat, "13 left of 18");
  await button(pat, "Take back Raise rank: Thievery").click();
  await remaining(pat, "14 left of 18");
  await turnTo(pat, "Attributes");
  await builder(pat).getByText("Strength").first().waitFor();
  expect(await builder(pat).getByRole("spinbutton").count()).toBe(0);
  await turnTo(pat, "Gear");
  const sling = button(pat, /^Buy Sling for/);
  const price = Number(/[\d.]+$/.exec(await sling.getAttribute("aria-label")));
  await sling.click();
  await remaining(pat, `${100 - price} left`);

  await referee.send({ type: "gear.add", actor, list: "gear", item: { name: "Old sword", damage: "1d8" } });
  await referee.send({ type: "actor.award", actors: [actor], field: "money", amount: 200 });
  await remaining(pat, `${300 - price} left`);
  await pat.reload();
  await button(pat, "Advance").click();
  await remaining(pat, `${300 - price} left`);

  await referee.send({ type: "actor.adjust", actor, path: ["money"], by: -300 });
  await builder(pat).getByText("Save will leave them out").waitFor();
  expect(await violations(pat)).toEqual([]);
  await referee.send({ type: "actor.adjust", actor, path: ["money"], by: 300 });
  await remaining(pat, `${300 - price} left`);
  await button(builder(pat), "Save").click();
  await builder(pat).waitFor({ state: "detached" });
  const sheet = pat.getByRole("article", { name: "Sheet of Wren" });
  for (const text of ["Sling", "Old sword", String(300 - price)]) await sheet.getByText(text).first().waitFor();
  await gm.getByRole("region", { name: "Log", exact: true }).getByText("advances: Buy Sling").waitFor();

  await button(gm, /Wren/).first().click();
  await button(gm, "Advance").click();
  await turnTo(gm, "Basics");
  await button(gm, "Reopen").click();
  await button(pat, "Advance").click();
  await builder(pat).getByText("The GM has reopened this character").waitFor();
  await turnTo(pat, "Attributes");
  await builder(pat).getByRole("spinbutton", { name: "Strength" }).fill("12");
  await button(builder(pat), "Save").click();
  await button(gm, "Reopen").waitFor();
  const { welcome } = await stage.connect(table.gm);
  expect(welcome.view.actors[actor].data.attributes.Strength.score).toBe(12);
});
