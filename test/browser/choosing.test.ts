import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { recipeText } from "../support/recipes.ts";
import { adventure, button, choose, dialog, placeOf, says, standsAt, token, typeDice } from "./support/fighting.ts";
import { startStage, violations } from "./support/harness.ts";

/** The recipes for a push, reactions, a crew and cards, as one game. */
async function mixedGame() {
  const [push, reactions, crew, cards] = ["push", "reactions", "crew", "cards"].map((name) => parse(recipeText(name)));
  const game = {
    ...reactions,
    ...{ name: "Mixed", id: "mixed", examples: {}, initiative: "armor", sheets: crew.sheets },
    checks: { ...push.checks, ...reactions.checks },
    tracks: { ...reactions.tracks, ...push.tracks },
    lists: { timers: crew.lists.timers, tricks: cards.lists.tricks },
    fields: { ...reactions.fields, ...cards.fields },
    actions: { ...reactions.actions, "draw a trick": cards.actions["draw a trick"] },
  };
  const folder = await mkdtemp(join(tmpdir(), "rulewright-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "game.yaml"), stringify(game));
  return folder;
}

test("a GM and two phones play a push, a shared clock, a hand of cards, a random table and a reaction", async () => {
  const folder = await mixedGame();
  const stage = await startStage({ flags: ["--game", folder] });
  const table = await stage.table({ game: `folder:${basename(folder)}` }, ["Pat", "Quinn"]);
  const director = await stage.connect(table.gm);
  const ids = [];
  for (const [at, data] of [{ name: "Ann" }, { name: "Bob", armor: 13 }].entries()) {
    ids.push((await director.send({ type: "character.add", data })).created[0]);
    await director.send({ type: "character.claim", actor: ids[at], seat: table.players[at].seat });
  }
  const [gm, pat, quinn] = await Promise.all([
    stage.sit(table.gm),
    ...table.players.map((seat) => stage.sit(seat, { size: "phone" })),
  ]);
  const waiting = (page) => page.getByRole("region", { name: "Waiting for you" });
  const log = (page) => page.getByRole("region", { name: "Log", exact: true });
  const tab = (page, name) => page.getByRole("navigation").getByRole("button", { name }).last().click();

  await button(pat, "Test").click();
  await button(dialog(pat), "Real dice").click();
  await typeDice(pat, [6, 1], [6, 3], [6, 4]);
  await says(waiting(gm), "Waiting for Pat");
  await button(gm, "Answer for Ann").click();
  await says(waiting(gm), "Push · 30.6%");
  await pat.reload();
  await says(waiting(pat), "Push · 30.6%");
  expect(await waiting(pat).evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  expect(await violations(pat)).toEqual([]);
  await pat.getByRole("button", { name: /^Push/ }).dblclick();
  await typeDice(pat, [6, 6], [6, 1]);
  await pat.getByRole("img", { name: "3 of 5" }).waitFor();

  // A call is not offered again while its roll is under way.
  const [call] = (await director.send({ type: "call", actors: [ids[0]], check: "save", inputs: {} })).created;
  await says(waiting(pat), "The GM asks");
  await button(pat, "Adjust").click();
  await pat.getByRole("switch", { name: "Real dice" }).check();
  await button(pat, "Roll Save").click();
  await pat.getByText("The GM asks").waitFor({ state: "detached" });
  await button(dialog(pat), "Call it off").click();
  await says(waiting(pat), "The GM asks");
  await director.send({ type: "call.cancel", call });

  await gm.getByRole("button", { name: /^Crew/ }).click();
  await button(gm, "Add to Clocks").click();
  await gm.getByLabel("Search, or name something new").fill("Alarm");
  await button(gm, "Add Alarm").click();
  await button(gm, "Done").click();
  await tab(quinn, "Party");
  await quinn.getByRole("button", { name: /^Crew/ }).click();
  await quinn.getByRole("button", { name: /^Progress/ }).click();
  await button(dialog(quinn), "Add").click();
  await quinn.keyboard.press("Escape");
  await tab(pat, "Party");
  await pat.getByRole("img", { name: "1 of 4" }).waitFor();

  await tab(pat, "Sheet");
  await button(pat, "Draw a trick").click();
  await dialog(pat).locator("button[type=submit]").click();
  await pat.getByRole("button", { name: /^(Feint|Lunge|Masterstroke)/ }).waitFor();
  await tab(quinn, "Party");
  await quinn.getByRole("button", { name: /^Ann/ }).click();
  await quinn.getByRole("button", { name: /^Face down/ }).waitFor();
  expect(await quinn.locator("body").textContent()).not.toMatch(/Feint|Lunge|Masterstroke/);

  await choose(gm, "Table menu", "Random tables");
  await button(gm, "Add a table").click();
  await dialog(gm).getByLabel("Name").fill("Omens");
  await gm.getByLabel("Rows").fill("1. A crow, laughing\n2. A crow, weeping");
  await button(gm, "Add Omens").click();
  await button(gm, "Roll on Omens").click();
  await says(dialog(gm), "A crow, ");
  expect(await violations(gm)).toEqual([]);
  await gm.keyboard.press("Escape");
  await director.send({
    type: "page.import",
    pages: [{ title: "A sign", text: "[[table: omens]] [[table: Portents]]" }],
  });
  await button(gm, "Journal").click();
  await gm.getByRole("navigation", { name: "Pages" }).getByRole("button", { name: "A sign" }).click();
  await says(gm.locator(".journal-page"), "Portents (no such table)");
  await button(gm, "Roll on omens").click();
  await expect.poll(() => gm.locator(".log-line", { hasText: "A crow, " }).count(), { timeout: 30_000 }).toBe(2);

  await director.send({
    type: "fight.start",
    groups: ids.map((actor, at) => ({ who: { actor }, side: `Side ${at}` })),
  });

  await button(quinn, "Strike").click();
  await button(dialog(quinn), "Real dice").click();
  await typeDice(quinn, [20, 10]);
  await says(waiting(pat), "Spend your reaction for 5 more armor?");
  await says(waiting(pat), "14Success");
  await pat.getByRole("button", { name: /^Parry/ }).click();
  await says(log(gm), "Ann chooses: Parry");
  await tab(quinn, "Log");
  expect(await log(quinn).textContent()).not.toContain("crow");
});

test("a mount whose numbers are secret fights on its rider's side, shows under them, and carries them", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Juniper Vane"]);
  const [actor] = table.ids;
  await table.direct({ type: "map.set", map: { width: 20, height: 20, square: 1, picture: null } });
  const groups = ["Parasaurolophus", "Velociraptor"].map((creature, at) => ({
    who: { creature },
    side: "Foes",
    place: { x: 3 + 6 * at, y: 3 },
  }));
  const [mount] = await table.direct({ type: "creature.add", groups });
  await table.direct({ type: "actor.edit", actor, edits: [{ path: ["mount"], value: mount }] });
  const [gm, pat] = await Promise.all([stage.sit(table.gm), stage.sit(table.players[0], { size: "phone" })]);

  await button(gm, "Map").click();
  await choose(gm, "Scene", "Start a fight…");
  expect(await gm.getByLabel("Side of Parasaurolophus").inputValue()).toBe("The party");
  await button(gm, "Roll initiative").click();
  await button(pat, "Move").click();
  const [x, y] = await placeOf(token(pat, "Juniper Vane"));
  for (const key of ["ArrowDown", "Enter"]) await pat.keyboard.press(key);
  await standsAt(token(gm, "Parasaurolophus"), [x, y + 1]);
  const [beast, rider] = await Promise.all(
    ["Parasaurolophus", "Juniper Vane"].map((name) => token(gm, name).boundingBox()),
  );
  expect(beast.width).toBeGreaterThan(rider.width);
});
