import { expect, test } from "vitest";
import { destinations } from "../../src/authoring/import/destinations.ts";
import { importList } from "../../src/authoring/import/import-list.ts";
import { bundled, gameFrom } from "../support/games.ts";

const game = bundled("death-and-dinosaurs");
const read = (rows, key = "items", settings = {}, from = game) =>
  importList(
    from,
    destinations(from).find((each) => each.key === key),
    rows,
    settings,
  );
const column = (heading, cells, settings = {}, key = heading === "HP" || heading === "Speed" ? "creatures" : "items") =>
  read([["Name", heading], ...cells.map((cell, i) => [`Thing ${i}`, cell])], key, settings);
const values = ({ entries }) => entries.map(({ data }) => Object.values(data)[0]);
const messages = (remarks) => remarks.map(({ message }) => message);

test.each([
  ["Range", "80/320", 80],
  ["Range", "5/15", 5],
  ["Range", "30/120 ft.", 10],
  ["Range", "30 ft./120 ft.", 10],
  ["Range", "10/20/40", 10],
  ["Range (ft)", "150/600", 50],
  ["Range in feet", "60", 20],
  ["Reach", "1/2", 0.5],
  ["Reach", "4'6\"", 1.5],
  ["Range", "1 mile", 1760],
  ["Weight", "1/2", 0.5],
  ["Weight", "1/20 lb.", 0.05],
  ["Weight", "1 1/2 lb.", 1.5],
  ["Weight", "1-1/2", 1.5],
  ["Weight", "1½ lbs", 1.5],
  ["Weight", "¼ lb.", 0.25],
  ["Weight", "8 oz", 0.5],
  ["Weight", "2 lb 4 oz", 2.25],
  ["Weight", "5 lb. (full)", 5],
  ["Weight", "5*", 5],
  ["Weight (kg)", "1", 2.204623],
  ["weight_kg", "0,5", 1.102311],
  ["Wt. (oz.)", "4", 0.25],
  ["Cost", "15 gp", 15],
  ["Cost", "1 500 €", 1500],
  ["HP", "19 (3d10 + 3)", 19],
  ["Speed", "30 ft., fly 60 ft.", 10],
  ["Damage", "1-6", "1d6"],
  ["Damage", "2–8", "2d4"],
  ["Damage", "2-7", "1d6+1"],
  ["Damage", "3-18", "3d6"],
  ["Damage", "1-6/1-8", "1d6"],
  ["Damage", "1d8/1d10", "1d8"],
  ["Damage", "1d8 (1d10)", "1d8"],
  ["Damage", "1d8 or 1d10", "1d8"],
  ["Damage", "1d8/19-20", "1d8"],
  ["Damage", "1d8/x3", "1d8"],
  ["Damage", "1d8/1d10 slashing", "1d8[slashing]"],
  ["Damage", "7 (2d6)", "2d6"],
  ["Damage Dice", "1d4 bludgeoning", "1d4[bludgeoning]"],
  ["Dmg", "1d6 P", "1d6[P]"],
  ["Damage", "2W6", "2d6"],
])("%s: %s is read as %s, saying so", (heading, cell, value) => {
  const imported = column(heading, [cell]);
  expect([imported.problems, values(imported)]).toEqual([[], [value]]);
  expect(messages(imported.notes)).toEqual([expect.stringContaining(`is read as ${value}`)]);
});

test.each([
  ["Weight", "2 lb.", 2],
  ["Weight (lbs)", "2", 2],
  ["Weight (each)", "2", 2],
  ["Weight (kg)", "2 lb", 2],
  ["Price (gp)", "12", 12],
  ["Price", "1.5e3", 1500],
  ["Defense", "+2", 2],
  ["Damage", "2D6-1", "2d6-1"],
])("%s: %s is plainly %s", (heading, cell, value) => {
  const imported = column(heading, [cell]);
  expect([imported.problems, imported.notes, values(imported)]).toEqual([[], [], [value]]);
});

test.each([
  ["Price", "2 million", "counted in 'million'"],
  ["Price", "$5m", "counted in 'm'"],
  ["Price", "5k gp", "counted in 'k'"],
  ["Price (thousands)", "5", "counted in 'thousand'"],
  ["Price ($m)", "5", "counted in '$m'"],
  ["Price (gp)", "5 sp", "is in sp, and Price is in gp"],
  ["Price", "2 gp 5 sp", "mixes coins"],
  ["Price", "10-20", "span"],
  ["Price", "5/100", "give one number"],
  ["Price", "1 gp/20", "give one number"],
  ["Price", "3d6", "should be a number"],
  ["Price", "10+", "should be a number"],
  ["Weight", "3 ft", "is in ft, and Weight is in lb"],
  ["Weight", "25%", "is in %"],
  ["Weight", "#REF!", "'#REF!'"],
  ["Range (squares)", "6", "is in square, and Range is in yd"],
  ["Range", "1/2/2026", "date"],
  ["Damage", "2-Jan", "date"],
  ["Damage", "2026-01-02", "date"],
  ["Damage", "2d6x10", "2d6*10"],
  ["Damage", "3-12", "could be 3d4 or 1d10+2"],
  ["Damage", "1-7", "no usual dice"],
  ["Damage", "1d6 per level", "1d6 per level"],
])("%s: %s is refused at its cell", (heading, cell, cause) => {
  const { entries, problems } = column(heading, [cell]);
  expect([entries, problems]).toEqual([
    [],
    [{ message: expect.stringContaining(cause), at: { file: "sheet", line: 2, column: 2 } }],
  ]);
});

test("mixed coins are refused by row until each has a worth", () => {
  const prices = ["4 cp", "4 SP", "4 gp.", "2 gp 5 sp", "0"];
  const refused = column("Price", prices);
  expect([refused.problems.map(({ at }) => at.line), refused.words]).toEqual([
    [2, 3, 4, 5],
    ["cp", "sp", "gp"],
  ]);
  const worth = new Map(Object.entries({ cp: 0.01, SP: 0.1, gp: 1 }));
  expect(values(column("Price", prices, { worth }))).toEqual([0.04, 0.4, 4, 2.5, 0]);
  expect(values(column("Price", ["1.5 million"], { worth: new Map([["million", 1e6]]) }))).toEqual([1_500_000]);
});

test("a small coin among plain prices is not taken for the same coin", () => {
  expect(values(column("Price", ["15", "5 sp"]))).toEqual([15]);
});

test("1,250 is read once the decimal mark is named", () => {
  expect(column("Price", ["1,250"]).needs).toEqual(new Set(["decimal"]));
  expect([".", ","].flatMap((decimal) => values(column("Price", ["1,250"], { decimal })))).toEqual([1250, 1.25]);
});

test("a row of units under the header counts", () => {
  expect(
    values(
      read([
        ["Name", "Weight"],
        ["", "oz"],
        ["Peg", "8"],
      ]),
    ),
  ).toEqual([0.5]);
});

test("a guess at a heading is offered, and read only once it is chosen", () => {
  const rows = [
    ["Name", "HP", "STR", "INT", "CHA", "Weight"],
    ["Bog imp", "7", "8", "10", "14", "40"],
  ];
  const { matches, entries } = read(rows, "creatures");
  expect(entries[0].data).toEqual({ max_hp: 7, attributes: { Strength: { score: 8 }, Intellect: { score: 10 } } });
  expect(matches[4].guess.label).toBe("Charm");
  expect(read(rows, "creatures", { chosen: { 4: "skills.Charm" } }).entries[0].data.skills).toEqual({
    Charm: { rank: 14 },
  });
});

test.each([
  ["Weapon,Cost,Damage Dice,Weight", "name,price,damage,weight"],
  ["Armor,Cost,Price,Damage Type", "name,,price,"],
  ["Name,Weapon,Armor", "name,,armor"],
])("the headings %s hold %s", (headings, keys) => {
  expect(
    read([headings.split(",")])
      .matches.map(({ column }) => column?.key)
      .join(),
  ).toBe(keys);
});

test.each([
  ["Rope, waxed", ["Rope, waxed"]],
  ["Sling, Rope, waxed, Machete", ["Sling", "Rope, waxed", "Machete"]],
  ["Rope, waxed; Sling", ["Rope, waxed", "Sling"]],
])("the gear %s is %j", (cell, gear) => {
  const roped = gameFrom(
    'name: R\nextends: death-and-dinosaurs\nlists: { items: { entries: { "Rope, waxed": { weight: 3 } } } }',
  );
  expect(
    read(
      [
        ["Name", "Gear"],
        ["Imp", cell],
      ],
      "creatures",
      {},
      roped,
    ).entries[0].data,
  ).toEqual({ gear });
});

test("a row of totals and a section's title are pointed out", () => {
  const { notes } = read([
    ["Name", "Price"],
    ["Blades", ""],
    ["Saber", "4"],
    ["Total", "4"],
  ]);
  expect(messages(notes)).toEqual([expect.stringContaining("only a name"), expect.stringContaining("left out")]);
});
