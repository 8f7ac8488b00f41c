import { expect, test } from "vitest";
import { EXACT_PARTS } from "../../src/playtest/playtest.ts";
import { gameFrom } from "../support/games.ts";
import { exactFindings, planted, reportOn } from "./support.ts";

const TIERS = (cost) => `
groups: { skills: { fields: { expert: yes or no } } }
checks: { test: { roll: { total: die + skill + bonus + (if skill.expert then 2 else 0) } } }
purchases: { Master: { for: skills, when: not expert, cost: { points: ${cost} }, set: { expert: yes } } }`;
const axe = (fields) => `lists: { items: { entries: { Axe: { ${fields} } } } }`;
const ring = (add, price) => `{ price: ${price}, modifiers: { change: guard, add: ${add} } }`;
const lookup = (rows) => `tables: { edge: { ${rows} } }\nvalues: { guard: 10 + edge(Grace) }`;
const rolled = (goal) => `
methods: { Pick: removed, Roll: { for: stats, roll: 2d4 - 2 } }
groups: { stats: { fields: { score: { max: 6 } } } }
checks: { lift: { roll: d6 + Might, success: total >= ${goal} } }`;
const feat = (terms) => `purchases: { Feat: { for: skills, ${terms}, set: { rank: rank + 2 } } }`;

/** A kind, the flaw, its sound twin, the finding's subjects, and what its sentence says. */
const FLAWS = [
  // 2d4 - 2 is 2 or less in 6 rolls of 16, and then a d6 cannot reach 9.
  [
    "impossible",
    rolled(9),
    rolled(6).replace("d6 + Might", "d10 + Might").replace(">= 6", ">= 9"),
    ["lift"],
    "never succeed for 37.5% of rolled scores: Might 2 or less",
  ],
  [
    "impossible",
    "checks: { lift: { roll: d6 + Might, success: total >= 3 } }",
    "checks: { lift: { roll: d10 + Might, success: total >= 6 } }",
    ["lift"],
    "never fail for 60% of legal scores: Might 2 or more",
  ],
  [
    "impossible",
    "values: { guard: 30 + Grace }",
    "values: { guard: 14 + Grace }",
    ["hit"],
    "never succeed in “Attack” against Ann",
  ],
  [
    "unreachable",
    "checks: { test: { outcomes: { epic: total >= 24, plain: otherwise } } }",
    "checks: { test: { outcomes: { epic: total >= 23, plain: otherwise } } }",
    ["epic", "test"],
    "from 1 to 23",
  ],
  [
    "unreachable",
    "checks: { test: { outcomes: { good: total >= 11, great: total >= 18, bad: otherwise } } }",
    "checks: { test: { outcomes: { great: total >= 18, good: total >= 11, bad: otherwise } } }",
    ["great", "test"],
    "an outcome above it",
  ],
  [
    "unreachable",
    "checks: { test: { flags: { fluke: die = 1 and success } } }",
    "checks: { test: { flags: { fluke: die = 8 and success } } }",
    ["fluke", "test"],
    "raise the flag “fluke”",
  ],
  ["unreachable", lookup("0-2: 0, 3-4: 1, 5+: 3"), lookup("0-2: 0, 3: 1, 4+: 3"), ["edge", "5+"], "from 0 to 4"],
  [
    "unreachable",
    "tables: { loot: { roll: 2d6, rows: { 1: gold, 2-12: dust } } }",
    "tables: { loot: { roll: 2d6, rows: { 2: gold, 3-12: dust } } }",
    ["loot", "1", "gold"],
    "from 2 to 12",
  ],
  [
    "unreachable",
    feat("requires: { require: Might >= 5, message: Weak. }, cost: { points: 3 }"),
    feat("requires: { require: Might >= 4, message: Weak. }, cost: { points: 3 }"),
    ["Feat"],
    "Might >= 5",
  ],
  [
    "unreachable",
    feat("when: rank = 3, cost: { points: 2 }"),
    feat("when: rank = 3, cost: { points: 1 }"),
    ["Feat"],
    "at least 5 points in all, and nobody has more than 4",
  ],
  [
    "gap",
    "dice: { wild: d6! }\nchecks: { test: { roll: { die: wild }, goal: 5 } }",
    "dice: { wild: 2d4 }\nchecks: { test: { roll: { die: wild }, goal: 6 } }",
    ["wild"],
    "never gives 6, 12 or 18",
  ],
  [
    "gap",
    "checks: { test: { roll: { die: 2 * d10 } } }",
    "checks: { test: { roll: { die: 2d10 } } }",
    ["test"],
    "never gives 3, 5 or 7",
  ],
  [
    "gap",
    "checks: { toss: { pools: { coins: 3d2 }, roll: 2 * count(coins where face = 2), success: total > 2 } }",
    "checks: { toss: { pools: { coins: 3d2 }, roll: count(coins where face = 2), success: total > 1 } }",
    ["toss"],
    "never gives 1, 3 or 5",
  ],
  [
    "order",
    TIERS("1 + rank"),
    TIERS(2),
    ["Master", "Learn"],
    "for 2 points in one order (Master, then Learn) and for 3 points in another",
  ],
  [
    "order",
    "purchases: { Learn: { cost: { points: rank } } }",
    "purchases: { Learn: { cost: { points: rank + 1 } } }",
    ["Learn"],
    "comes to 0 while rank is 0",
  ],
  [
    "order",
    "purchases: { Forget: { for: skills, when: rank > 0, cost: { points: -2 }, set: { rank: rank - 1 } } }",
    "purchases: { Forget: { for: skills, when: rank > 0, cost: { points: -1 }, set: { rank: rank - 1 } } }",
    ["Learn", "Forget"],
    "gives back 1 points",
  ],
  ["unused", "fields: { charm: number }", "fields: { charm: text }", ["charm"], "the field “charm”"],
  [
    "unused",
    "values: { leap: 2 * Might }",
    "values: { leap: 2 * Might, guard: 8 + Grace + leap }",
    ["leap"],
    "the value “leap”",
  ],
  [
    "unused",
    "tracks: { breath: 3 }",
    "tracks: { breath: 30 }\nactions: { attack: { cost: { breath: 1 } } }",
    ["breath"],
    "the track “breath”",
  ],
  [
    "unused",
    "groups: { stats: { entries: [Wisdom] } }",
    "groups: { stats: { entries: [Wisdom] } }\ninitiative: { roll: d20 + Wisdom }",
    ["Wisdom"],
    "the stat “Wisdom”",
  ],
  [
    "unused",
    "fields: { grit: number }",
    "fields: { grit: number }\noptions: { gritty: no, grim: no }\nvalues: { guard: 10 + Grace + (if gritty and not grim then grit else 0) }",
    ["grit"],
    "the field “grit”",
  ],
  [
    "dominated",
    axe("damage: d8, price: 12, weight: 3"),
    axe("damage: d8, price: 12, weight: 2"),
    ["Axe", "Sword"],
    "price 9 against 12",
  ],
  [
    "dominated",
    axe("damage: d8, price: 9, weight: 3, clumsy: 1"),
    axe("damage: d10, price: 9, weight: 3, clumsy: 1"),
    ["Axe", "Sword"],
    "clumsy 0 against 1",
  ],
  // 2d4 never rolls a 1, but is less likely than a d8 to roll an 8.
  [
    "dominated",
    axe("damage: d4 + 1, price: 9, weight: 3").replace("d4 + 1", "d4"),
    axe("damage: 2d4, price: 9, weight: 3"),
    ["Axe", "Club"],
    "damage d6 against d4",
  ],
  [
    "dominated",
    `lists: { items: { entries: { Ring: ${ring(1, 5)}, Charm: ${ring(2, 5)} } } }`,
    `lists: { items: { entries: { Ring: ${ring(1, 5)}, Charm: ${ring(2, 6)} } } }`,
    ["Ring", "Charm"],
    "+2 to guard against +1",
  ],
  [
    "dominated",
    "purchases: { Study: { for: skills, requires: { require: rank < 3, message: No. }, cost: { points: 2 }, set: { rank: rank + 1 } } }",
    "",
    ["Study", "Learn"],
    "for 1 against 2",
  ],
] as const;

test.each(FLAWS)("%s is found, and not in its sound twin: %s", async (kind, flawed, sound, subjects, words) => {
  const found = await exactFindings(flawed);
  expect(found.map((flaw) => [flaw.kind, flaw.subjects])).toEqual([[kind, subjects]]);
  expect(found[0].text).toContain(words);
  expect(found[0].place.where).toMatch(/^(game|sound)\.yaml, line \d+$/);
  expect(await exactFindings(sound)).toEqual([]);
});

test("a sound game has no findings of any kind", async () => {
  const { findings, skipped } = await reportOn(planted());
  expect([findings, skipped]).toEqual([[], []]);
});

const stances = (bold) => `
fields: { stance: { choices: [bold, wary] } }
modifiers:
  Bold: { change: hit.total, when: stance = bold, add: ${bold} }
  Wary: { change: guard, when: stance = wary, add: 1 }`;
const callings = (brute) => `
lists: { callings: { fields: { stamina: number, knack: number }, entries: { Brute: { stamina: ${brute} }, Scout: { stamina: 18, knack: 1 }, Sage: { stamina: 16, knack: 3 } } } }
fields: { calling: callings }
tracks: { health: "max(10, calling.stamina)" }
modifiers: { Aim: { change: hit.total, add: calling.knack } }`;
const armored = (armor) =>
  `actions: { attack: { steps: [{ change: target.health, by: "-max(0, weapon.damage - ${armor})" }] } }`;

test.each([
  ["lopsided", stances(9), stances(1), ["bold", "wary"]],
  ["lopsided", callings(50), callings(20), ["Brute"]],
  ["lopsided", "tracks: { health: 1 }\nvalues: { guard: 3 + Grace }", "tracks: { health: 12 }", ["Spar"]],
  ["stalemate", armored(6), armored(2), ["Spar"]],
])("%s is found by fights, and not in its sound twin: %s", async (kind, flawed, sound, subjects) => {
  const { findings } = await reportOn(planted(flawed), ["lopsided", "stalemate"]);
  expect(findings.map((flaw) => [flaw.kind, flaw.subjects.slice(0, subjects.length)])).toEqual([[kind, subjects]]);
  expect((await reportOn(planted(sound), ["lopsided", "stalemate"])).findings).toEqual([]);
});

test("a stalemate that only simple tactics fall into is not the game's", async () => {
  const rules = `${armored(6).slice(0, -2)}, smite: { inputs: { target: enemy }, steps: [{ change: target.health, by: -5 }] } }`;
  const { findings, skipped } = await reportOn(planted(rules), ["stalemate"]);
  expect(findings).toEqual([]);
  expect(skipped.join()).toContain("smart ones end it");
});

test("a finding that is marked as intended is set aside, and a mark that fits nothing is mentioned", async () => {
  const rules =
    "fields: { charm: number, poise: number }\nintended: { unused: { Charm: The GM reads it. }, gap: [test] }";
  const { findings, intended, skipped } = await reportOn(planted(rules), EXACT_PARTS);
  expect(findings.map(({ subjects }) => subjects)).toEqual([["poise"]]);
  expect(intended.map(({ subjects, reason }) => [subjects, reason])).toEqual([[["charm"], "The GM reads it."]]);
  expect(skipped).toEqual(["The mark “gap: test” under “intended” fits no finding."]);
  expect(() => planted("intended: { useless: [charm] }")).toThrow(/game\.yaml:3:13: .*useless/);
});

test("a game with no fights, or with odds too costly to solve, gets the parts that apply and a line on the rest", async () => {
  const game = gameFrom(
    "name: Quiet\nfields: { mood: number }\nchecks: { vast: { roll: d1000000 * d1000000, success: total > 5 } }",
  );
  const { findings, skipped, worth } = await reportOn(game);
  expect(findings.map(({ subjects }) => subjects)).toEqual([["mood"]]);
  expect(worth).toEqual([]);
  expect(skipped.join("\n")).toMatch(/“Vast”: too large to search[\s\S]*Fights: the game has no encounters/);
});
