import { expect, test } from "vitest";
import { addEntries } from "../../src/authoring/add-entries.ts";
import { destinations } from "../../src/authoring/import/destinations.ts";
import { importList } from "../../src/authoring/import/import-list.ts";
import { readRows } from "../../src/authoring/import/rows.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { actorFrom, bundled, checked, gameFrom, sheetValue } from "../support/games.ts";
import { workbook } from "../support/workbook.ts";

const game = bundled("death-and-dinosaurs");
const into = (key, from = game) => destinations(from).find((each) => each.key === key);
const read = (input, key = "items", from = game) => importList(from, into(key, from), checked(readRows(input, "x")));
const entriesOf = ({ entries }) => entries.map(({ name, data }) => [name, data]);

const CLEAN = 'Name,Weight,Price,Skill,Damage\nÉpée,2.5,1200,Melee Combat,5d6\n"Rope, long",10,4,,\n';
const EXPECTED = [
  ["Épée", { weight: 2.5, price: 1200, skill: "Melee Combat", damage: "5d6" }],
  ["Rope, long", { weight: 10, price: 4 }],
];

test.each([
  ["a clean file", CLEAN],
  ["pasted cells", "Name\tWeight\tPrice\tSkill\tDamage\nÉpée\t2.5\t1,200\tMelee Combat\t5d6\nRope, long\t10\t4\t\t"],
  [
    "semicolons and decimal commas",
    "Name;Weight;Price;Skill;Damage\r\nÉpée;2,5;1.200;Melee Combat;5d6\r\nRope, long;10;4;;\r\n",
  ],
  ["a row of units, inside a code fence", `\`\`\`csv\n${CLEAN.replace("\n", "\n,lb,$,,\n")}\`\`\``],
  ["a BOM", Buffer.from(`\ufeff${CLEAN}`)],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["a title and empty rows", `My items,,,,\n\n${CLEAN.replace("5d6\n", "5d6\n,,,,\n\n")}\n\n`],
  [
    "any case, units and dashes",
    'ITEM,weight (lb),PRICE,skill,DAMAGE\nÉpée,2.5 lb,$1200,melee combat,5D6\n"Rope, long",10,4,-,n/a',
  ],
  [
    "a workbook",
    workbook({
      S: [CLEAN.split("\n")[0].split(","), ["Épée", 2.5, 1200, "Melee Combat", "5d6"], ["Rope, long", 10, 4]],
    }),
  ],
])("a list saved with %s reads the same", (_, input) => {
  const imported = read(input);
  expect([imported.problems, entriesOf(imported)]).toEqual([[], EXPECTED]);
});

test("every faulty cell is named by row and column, and the good rows are still shown", () => {
  const imported = read('Name,Price,Skill,Damage\nA,"1,200",,\nB,3,Mele Combat,2d\nC,4,,\nc,5,,\n,6,,\nD,1,,,9');
  expect(imported.problems.map(describeProblem)).toEqual([
    expect.stringContaining("sheet:2:2: '1,200' could be 1200 or 1 and a fraction"),
    "sheet:3:3: no skill 'Mele Combat'; did you mean Melee Combat?",
    expect.stringContaining("sheet:3:4: "),
    "sheet:5:1: 'c' is also in row 4",
    "sheet:6:1: this row has no name",
    expect.stringContaining("sheet:7:5: this row has more cells than the header"),
  ]);
  expect(entriesOf(imported)).toEqual([["C", { price: 4 }]]);
});

test("nothing read is never a success", () => {
  expect(read("Name,Weight\n").problems[0].message).toBe("there are no rows under the header");
  expect(read("a,b\n1,2").problems[0].message).toContain("no column holds the item's name");
  expect(readRows(" \n", "x.csv").problems[0].message).toBe("x.csv has nothing in it");
  expect(readRows(Buffer.from("PK\x03\x04 junk"), "x.xlsx").problems[0].message).toContain("is damaged");
});

test("imported creatures and skills play, and the file keeps its comments", () => {
  const creatures = read("Creature,HP,Defense,Str,Attack,Damage\nMoa,14,12,16,Kick,2D4", "creatures");
  const text = addEntries("# mine\nname: Mine\nextends: death-and-dinosaurs\n", into("creatures"), creatures.entries);
  const skills = read("Skill,Attribute\nJuggling,prowess", "skills");
  const mine = gameFrom(addEntries(text, into("skills"), skills.entries));
  const moa = loadActor(mine, "moa", mine.creatures.find(({ key }) => key === "Moa").data);
  const [kick] = moa.all(mine.vocabulary.entityType("items"));
  expect(text).toContain("# mine");
  expect([sheetValue(moa, "hp"), sheetValue(moa, "defense"), sheetValue(moa, "load_limit")]).toEqual([14, 12, 160]);
  expect([kick.name, sheetValue(kick, "damage").text, sheetValue(kick, "skill").name]).toEqual([
    "Kick",
    "2d4",
    "Unarmed Combat",
  ]);
  expect(sheetValue(sheetValue(actorFrom(mine, {}), "Juggling"), "attribute").name).toBe("Prowess");
});

test("entries are added beside those that are a plain list of names", () => {
  const files = { "base.yaml": "name: Base\ngroups: { skills: { entries: [Ride] } }" };
  const added = (text) => addEntries(text, into("skills"), [{ name: "Swim", data: {} }]);
  for (const text of [added(files["base.yaml"]), added("name: More\nextends: base.yaml")]) {
    expect(
      gameFrom({ ...files, "game.yaml": text })
        .vocabulary.entityType("skills")
        .entryNames(),
    ).toEqual(["Ride", "Swim"]);
  }
});

test("a track's heading gives its limit", () => {
  const guns = gameFrom("name: G\nlists: { guns: { fields: { shots: number }, tracks: { ammo: shots } } }");
  expect(entriesOf(read("Name,Ammo\nUzi,30\n", "guns", guns))).toEqual([["Uzi", { shots: 30 }]]);
  expect(entriesOf(read("Name,Hit points\nOgre,30\n", "creatures"))).toEqual([["Ogre", { max_hp: 30 }]]);
});
