import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { startStage, violations } from "./support/harness.ts";

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const builder = (page: Page) => page.getByRole("dialog", { name: /^(A new character|Advance)/ });
const turnTo = (page: Page, name) => builder(page).getByRole("tab", { name }).click();
const remaining = (page: Page, text) => builder(page).getByRole("status").filter({ hasText: text }).waitFor();
const log = (page: Page) => page.getByRole("region", { name: "Log", exact: true });

/** A GM on a laptop, one player on a phone and one on a laptop in the dark, each with the builder open. */
async function gathered(game) {
  const stage = await startStage();
  const table = await stage.table({ game }, ["Pat", "Quinn"]);
  const pages = await Promise.all([
    stage.sit(table.gm),
    stage.sit(table.players[0], { size: "phone" }),
    stage.sit(table.players[1], { dark: true }),
  ]);
  await Promise.all(pages.map((page) => button(page, "New character").last().click()));
  return pages;
}

async function press(page: Page, ...names) {
  for (const name of names) await button(builder(page), name).click();
}

async function surprised(page: Page, name) {
  await builder(page).getByLabel("Name", { exact: true }).fill(name);
  await press(page, "Surprise me");
  await startPlaying(page, name);
}

async function startPlaying(page: Page, name) {
  await turnTo(page, "Finish");
  await builder(page).getByText("This character is legal.").waitFor();
  await press(page, "Start playing");
  await builder(page).waitFor({ state: "detached" });
  await page.getByRole("article", { name: `Sheet of ${name}` }).waitFor();
}

/** Answers each die that is asked for with the next face. */
async function typeDice(page: Page, faces) {
  const dialog = page.getByRole("dialog", { name: /^Roll .*a d\d+/ });
  for (const [i, face] of faces.entries()) {
    if (i > 0) await dialog.getByText(`so far ${faces.slice(0, i).join(", ")}`).waitFor();
    await button(dialog, String(face)).click();
  }
}

async function useRealDice(page: Page) {
  await button(page, "Table menu").click();
  await page.getByRole("menuitem", { name: "Real dice" }).click();
  await page.getByRole("dialog").getByRole("switch").first().click();
  await page.getByRole("dialog").getByRole("switch", { checked: true }).waitFor();
  await page.keyboard.press("Escape");
}

/** What a screen reader is told next, which is the whole line in plain words. */
const heard = (page: Page, words) => page.getByRole("log").getByText(words).waitFor();

async function roll(page: Page, skill, faces, opponent?) {
  await button(page, new RegExp(`^${skill}`)).click();
  if (opponent) {
    await page.getByRole("dialog").getByText("More", { exact: true }).click();
    await page.getByLabel("Opposed by").selectOption({ label: opponent });
  }
  await button(page.getByRole("dialog"), "Roll").click();
  await typeDice(page, faces);
}

async function call(gm: Page, skill, fill = async () => {}) {
  await button(gm, "Call for a roll").click();
  await gm.getByRole("dialog").getByLabel("Skill", { exact: true }).selectOption(skill);
  await fill();
  await gm.getByLabel("On a success").fill("You slip past");
  await gm.getByLabel("On a failure").fill("You are seen");
  await button(gm, "Call for the roll").click();
}

async function award(gm: Page, amount) {
  await button(gm, "Table menu").click();
  await gm.getByRole("menuitem", { name: "Award" }).click();
  await gm.getByRole("textbox", { name: "How much more" }).fill(String(amount));
  await button(gm.getByRole("dialog"), /^Award/).click();
}

test("in Death & Dinosaurs a group builds characters, rolls plain, opposed and called checks, and levels up", async () => {
  const [gm, pat, quinn] = await gathered("death-and-dinosaurs");
  await surprised(gm, "Guide");

  await builder(pat).getByLabel("Name", { exact: true }).fill("Wren");
  await builder(pat).getByRole("radio").first().check();
  expect(await violations(pat)).toEqual([]);
  await press(pat, "Next: Attributes");
  await builder(pat).getByLabel("Method").selectOption("Roll and arrange");
  await press(pat, "Roll");
  await button(builder(pat), "Roll again").waitFor();
  await log(gm).getByText("Roll and arrange").waitFor();
  await builder(pat).getByLabel("Method").selectOption("Type them in");
  await builder(pat).getByRole("spinbutton", { name: "Prowess" }).fill("14");
  await builder(pat).getByRole("spinbutton", { name: "Intellect" }).fill("12");
  await builder(pat).getByRole("spinbutton", { name: "Strength" }).fill("12");
  await press(pat, "Next: Skills", /^Make a hobby: Thievery/, /^Train: Thievery, free/, /^Raise rank: Thievery/);
  await remaining(pat, "3 left of 6");
  await button(pat, /^Raise rank: Thievery/).click({ force: true });
  await builder(pat).getByText("No rank may exceed the level.").waitFor();
  await press(pat, /^Raise rank: Unarmed Combat/);
  expect(await violations(pat)).toEqual([]);

  await pat.reload();
  await button(pat, "Finish your character").click();
  await remaining(pat, "2 left of 6");
  await turnTo(pat, "Finish");
  await builder(pat).getByText("Unarmed Combat needs its style chosen").waitFor();
  expect(await violations(pat)).toEqual([]);
  await turnTo(pat, "Skills");
  await builder(pat).getByRole("radio", { name: /^Soft/ }).check();
  await turnTo(pat, "Gear");
  const rope = button(pat, /^Buy Rope for/);
  const price = Number(/\d+$/.exec(await rope.getAttribute("aria-label")));
  await rope.click();
  await remaining(pat, `${100 - price} left`);
  await startPlaying(pat, "Wren");
  await button(pat, /^Defense 13/).waitFor();

  const [chooser] = await Promise.all([quinn.waitForEvent("filechooser"), press(quinn, "Open a file")]);
  await chooser.setFiles({
    name: "x.yaml",
    mimeType: "text/yaml",
    buffer: Buffer.from("name: X\nskills: {Stelth: 1}"),
  });
  await builder(quinn).getByText("x.yaml:2:10: no skill 'Stelth'; did you mean Stealth?").waitFor();
  const [again] = await Promise.all([quinn.waitForEvent("filechooser"), press(quinn, "Open a file")]);
  await again.setFiles(fileURLToPath(new URL("../fixtures/bo.yaml", import.meta.url)));
  await builder(quinn).getByText("This character is legal.").waitFor();
  await startPlaying(quinn, "Bo");

  await useRealDice(pat);
  await roll(pat, "Thievery", [7]);
  await heard(gm, /Wren rolls Thievery.* = 10, against 10\. Failure/);
  await roll(pat, "Thievery", [20], "Bo");
  await heard(
    quinn,
    /Wren rolls Thievery.* = 23 \(Critical\), while Bo rolls Thievery|= 23, while Bo.* = 23\. Failure/,
  );
  await call(gm, "Thievery");
  await button(pat, /^Roll Thievery/).click();
  await typeDice(pat, [8]);
  await heard(gm, /= 11, against 10\. Success.*You slip past/);
  // Untrained at +3, Bo needs a 19.
  await quinn.getByText("10% to succeed").waitFor();
  await button(quinn, /^Roll Thievery/).click();
  await heard(gm, /Bo rolls Thievery.*(Success.*You slip past|Failure.*You are seen)/);

  await award(gm, 1);
  await button(pat, /^Level 2/).waitFor();
  await button(pat, "Advance").click();
  await remaining(pat, "8 left of 12");
  await press(pat, /^Raise rank: Thievery/, "Save");
  await pat.getByText("Left to spend: skill points 7").waitFor();
});

test("in Alea Iacta Est a group builds characters, rolls plain, opposed and called checks, and improves", async () => {
  const [gm, pat, quinn] = await gathered("alea-iacta-est");
  await surprised(gm, "Fixer");
  await surprised(pat, "Moth");

  await quinn.keyboard.press("Escape");
  await useRealDice(quinn);
  await button(quinn, "New character").last().click();
  await builder(quinn).getByLabel("Name", { exact: true }).fill("Vesper");
  await turnTo(quinn, "Attributes");
  await builder(quinn).getByLabel("Method").selectOption("Roll 9d10 for points");
  await press(quinn, "Roll");
  await typeDice(quinn, [4, 4, 4, 4, 4, 4, 4, 4, 1]);
  await remaining(quinn, "15 left of 33");
  await builder(quinn).getByText("Luck 2 invites trouble").waitFor();
  const score = (name, value) => builder(quinn).getByRole("spinbutton", { name }).fill(String(value));
  await score("Coordination", 10);
  await score("Luck", 10);
  await remaining(quinn, "1 too many");
  expect(await violations(quinn)).toEqual([]);
  await score("Luck", 5);

  await turnTo(quinn, "Skills");
  await press(quinn, /^Make a career skill: Handgun/, /^Raise: Handgun/, /^Raise: Handgun/);
  await builder(quinn).getByRole("searchbox").fill("Beekeeping");
  await press(quinn, /^Add “Beekeeping”/, /^Raise: Beekeeping/);
  await remaining(quinn, /9 left of 10.*38 left of 40.*3 left of 4/);
  await turnTo(quinn, "Advantages");
  await press(quinn, /^Take a level: Combat Sense/, "Next: Gear");
  expect(await violations(quinn)).toEqual([]);
  await startPlaying(quinn, "Vesper");

  await roll(quinn, "Handgun", [10, 10, 3]);
  await heard(gm, /Vesper rolls Handgun.* = 35, against 15\. Success/);
  await roll(quinn, "Handgun", [5], "Moth");
  await heard(pat, /Vesper rolls Handgun.* = 17, while Moth rolls Handgun/);
  await call(gm, "Handgun", () => gm.getByRole("dialog").getByRole("spinbutton", { name: "Target" }).fill("9"));
  await button(quinn, /^Roll Handgun/).click();
  await typeDice(quinn, [1, 5]);
  await heard(gm, /= 8 \(Bad luck\), against 9\. Failure.*You are seen/);
  await button(pat, /^Roll Handgun/).click();
  await heard(gm, /Moth rolls Handgun.*(Success.*You slip past|Failure.*You are seen)/);

  await award(gm, 10);
  await pat.getByText(/Left to spend:.*improvement points 10/).waitFor();
  await button(pat, "Advance").click();
  await builder(pat).getByRole("searchbox").fill("Juggling");
  await press(pat, /^Add “Juggling”/, /^Improve: Juggling, 10/);
  await remaining(pat, /Improvement points\s*0 left of 10/);
  await press(pat, "Save");
  await button(pat, /^Juggling/).waitFor();
});
