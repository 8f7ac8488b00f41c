import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { Audit } from "../../src/playtest/audit.ts";
import { Ring } from "../../src/playtest/fights/ring.ts";
import { duelOf } from "../../src/playtest/fights/testbeds.ts";
import { measureWorth } from "../../src/playtest/fights/worth.ts";
import { EXACT_PARTS } from "../../src/playtest/playtest.ts";
import { bundled, gameFrom } from "../support/games.ts";
import { inThread, reportOn } from "./support.ts";

const summary = (findings) => findings.map(({ kind, subjects }) => `${kind}: ${subjects[0]}`);

test("Death & Dinosaurs: the untrained roll, the order of training, and the hard style", async () => {
  const { findings, skipped } = await reportOn(bundled("death-and-dinosaurs"), EXACT_PARTS);
  expect([summary(findings), skipped]).toEqual([["impossible: skill", "order: Train", "order: Train"], []]);
  // d20 + modifier beats 21 only from a score of 14, and 181 of the 216 rolls of 3d6 are below that.
  expect(findings[0].text).toMatch(/rank 0 and tier untrained, can never succeed for 83\.8% of rolled scores/);
  expect(findings[0].place.origin).toBe("written");
  expect(findings[1].text).toMatch(
    /to rank 1 and tier trained for 3 skill points in one order .* for 5 skill points in another/,
  );

  const fought = await reportOn(bundled("death-and-dinosaurs"), ["lopsided"]);
  expect(fought.findings.map(({ subjects }) => subjects)).toEqual([["hard", "soft"]]);
  expect(fought.findings[0].text).toContain("about 7 times in 10");
});

test("Alea Iacta Est: the totals that its d10 skips", async () => {
  const { findings, skipped } = await reportOn(bundled("alea-iacta-est"), EXACT_PARTS);
  expect([summary(findings), skipped]).toEqual([["order: Improve", "order: Deepen", "gap: open_d10"], []]);
  expect(findings[2].text).toContain("never gives 1, 10 or 20");
});

const recipes = fileURLToPath(new URL("../../docs/recipes/", import.meta.url));

test("the sample games and the recipes have no exact findings but those marked as intended", async () => {
  for (const name of ["barrow-road", "lamplighters", ...readdirSync(recipes).map((file) => recipes + file)]) {
    const { findings, skipped } = await reportOn(bundled(name), EXACT_PARTS);
    expect([name, findings.map(({ text }) => text), skipped.filter((line) => line.includes("fits no"))]).toEqual([
      name,
      [],
      [],
    ]);
  }
});

test.each([
  [
    "death-and-dinosaurs",
    "Rusty bar: { skill: Melee Combat, damage: 1d6, weight: 5, price: 9 }",
    ["Rusty bar", "Machete"],
  ],
  [
    "alea-iacta-est",
    "Dud: { skill: Handgun, damage: 2d6, range: 40, shots: 7, rate: 1, price: 900 }",
    ["Dud", "Service pistol"],
  ],
  ["alea-iacta-est", "Thin vest: { armor: 8, covers: [Torso], price: 300 }", ["Thin vest", "Concealed vest"]],
])("a poor item in a house rule on %s is dominated: %s", async (id, item, subjects) => {
  const game = gameFrom(`name: House\nextends: ${id}\nlists: { items: { entries: { ${item} } } }`);
  expect((await reportOn(game, ["dominated"])).findings.map((flaw) => flaw.subjects)).toEqual([subjects]);
});

test("Alea Iacta Est: Luck is worth something under each timing, which only smart tactics show", async () => {
  const game = bundled("alea-iacta-est");
  const ring = new Ring(new Audit(game, { doc: game.doc, options: {}, name: game.id }), 1, inThread, () => {});
  const noor = game.characters.find(({ key }) => key === "Noor Haddad").data;
  const data = { ...noor, attributes: { ...noor.attributes, Luck: { score: 2 } } };
  // A long-range duel between the unlucky stands in for the game's encounters, which take far longer.
  const duel = (tactics, fights) => [
    { encounter: { ...duelOf("Duel", data, data, tactics), distance: 45 }, side: 0, name: "", fights },
  ];
  const worth = await measureWorth(ring, duel("simple", 20), async () => duel("smart", 400), []);
  const luck = worth.find(({ name }) => name === "Luck");
  expect(luck).toMatchObject({
    tactics: "smart",
    settings: { luck_timing: "before" },
    under: [{ option: "luck_timing", value: "after" }],
  });
  // A point that is spent after the roll is never wasted, so it shows sooner.
  expect([luck.gain > 0, luck.under[0].low > 0]).toEqual([true, true]);
});
