import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { parse } from "yaml";
import { cli } from "../../scripts/launch.mjs";

const fixtures = fileURLToPath(new URL("../fixtures", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "rulewright-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const rulewright = (line: string, cwd = fixtures) =>
  spawnSync(process.execPath, [cli, ...line.split(" ")], { encoding: "utf8", cwd });
const json = (line: string, cwd = fixtures) => JSON.parse(rulewright(`${line} --json`, cwd).stdout);
const near = (chance: number) => expect.closeTo(chance, 9);

test.each([
  [
    "sheet ana.yaml",
    { values: { defense: 13, move: 13, load_limit: 160, max_load: 320, skill_points: 12, max_hp: 20 }, problems: [] },
  ],
  ["sheet rook.yaml", { values: { run: 23, btm: 2, damage_bonus: 0 }, problems: [] }],
  [
    "check ana.yaml Stealth attribute=Prowess --dice 7",
    { total: 10, success: false, flags: [], dice: [7], odds: { success: near(0.65), flags: { critical: near(0.05) } } },
  ],
  [
    "check ana.yaml Stealth vs bo.yaml Awareness --dice 12,13",
    { total: 15, opponent: { total: 15 }, success: false, dice: [12, 13], odds: { success: near(0.455) } },
  ],
  [
    "check rook.yaml Awareness attribute=Intelligence target=15 in_combat=yes --dice 3",
    { total: 15, success: true, odds: { success: near(0.8) } },
  ],
  [
    "check rook.yaml Handgun attribute=Coordination target=30 --dice 10,10,3",
    { total: 37, success: true, odds: { success: near(0.05) } },
  ],
  [
    "check rook.yaml Handgun attribute=Coordination target=10 --dice 1,5",
    { total: 10, success: true, flags: ["luck"], odds: { flags: { luck: near(0.06) } } },
  ],
  ["check rook.yaml first aid ATTRIBUTE=will luck=2 --dice 1,10,4 --option penalty_explodes=yes", { total: 0 }],
  ["check rook.yaml Handgun target=difficult --dice 5", { total: 19, goal: 20, success: false }],
  [
    "check rook.yaml Handgun circumstance=5 vs rook.yaml Dodge circumstance=2 --dice 5,4",
    { total: 19, opponent: { total: 15 }, goal: 18, success: true },
  ],
  ["check rook.yaml --check stun_save --dice 7", { success: false, odds: { success: near(0.6) } }],
  ["check rook.yaml Beekeeping attribute=Body --dice 4", { total: 10 }],
  ["check rook.yaml Dodge vs rook.yaml Dodge --dice 5,1,9", { flags: [], opponent: { total: 3, flags: ["luck"] } }],
])("%s", (line, answer) => {
  expect(json(line)).toMatchObject(answer);
});

test.each([
  ["check ana.yaml Stelth", "did you mean Stealth?"],
  ["check ana.yaml Stealth attribute=Luck", "no attribute 'Luck'"],
  ["check ana.yaml Stealth --dice 7,7", "Too many dice"],
  ["check rook.yaml Handgun luck=6", "Luck"],
  ["check rook.yaml Reflexes", "is no skill"],
  ["check ana.yaml attribute=Prowess", "Say which skill"],
  ["sheet ana.yaml --option ties_hit=", "Give a value"],
  ["check ana.yaml Stealth vs rook.yaml Dodge", "made for alea-iacta-est"],
  ["sheet nobody.yaml", "there is no file nobody.yaml"],
  ["new alea-iacta-est --option attribute_points=5", "No legal character"],
])("%s stops with status 2 and the cause", (line, cause) => {
  const { status, stdout, stderr } = rulewright(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("new prints a legal character, and the same one for the same seed", () => {
  const { stdout } = rulewright("new alea-iacta-est --seed 5");
  writeFileSync(join(scratch, "new.yaml"), stdout);
  expect(json("sheet new.yaml", scratch).problems).toEqual([]);
  expect(json("new alea-iacta-est --seed 5")).toEqual(parse(stdout, { version: "1.1" }));
});

test("an illegal sheet is shown with its problems, under a game that lies beside its file", () => {
  mkdirSync(join(scratch, "party"));
  writeFileSync(join(scratch, "party", "house.yaml"), "extends: death-and-dinosaurs\nname: House rules\n");
  writeFileSync(join(scratch, "party", "cy.yaml"), "game: house.yaml\nname: Cy\nattributes: { Pull: 19 }\n");
  const { status, stdout } = rulewright("sheet party/cy.yaml", scratch);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Cy \(House rules\)\n.*Pull +19 +modifier \+4\n.*Problems\n {2}Pull is 19/s);
});
