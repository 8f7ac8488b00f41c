import { expect, test } from "vitest";
import { parseCharacter, readCharacter } from "../../src/character/file.ts";
import { locate } from "../../src/character/finding.ts";
import { review } from "../../src/character/review.ts";
import { writeCharacter } from "../../src/character/write.ts";
import { diskReader } from "../../src/files/disk.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { saveActor } from "../../src/rules/state/save.ts";
import { actorFrom, checked, fixtureActor, gameFrom } from "../support/games.ts";
import { alea, dinosaurs } from "./support.ts";

const readBack = (actor) => checked(parseCharacter(writeCharacter(actor), "x.yaml", actor.game)).data;
const faultsIn = (text) =>
  readCharacter("x.yaml", {
    ...diskReader,
    read: (file) => (file === "x.yaml" ? text : diskReader.read(file)),
  }).problems.map(describeProblem);

test("all of a file's faults come at once, each with its place", () => {
  expect(faultsIn("game: death-and-dinosaurs\nname: X\nattributes: { Charm: 3 }\nskills:\n  Stelth: 1\n")).toEqual([
    expect.stringMatching(/^x\.yaml:3:15: no attribute 'Charm'/),
    "x.yaml:5:3: no skill 'Stelth'; did you mean Stealth?",
  ]);
  expect(faultsIn("name: X\ngame: chess")).toEqual([expect.stringMatching(/^x\.yaml:2:7: there is no game 'chess'/)]);
  expect(faultsIn("level: 1")).toHaveLength(2);
  expect(faultsIn("- a list")).toEqual([expect.stringContaining("a character file holds")]);
});

test.each([
  ["a code fence", "```yaml\nname: Zoë\n```\n"],
  ["JSON with a comment", '// Mine\n{ "name": "Zoë" }'],
  ["an accent as a character of its own", "name: Zoe\u0308"],
  ["spaces around it", '{ "name": " Zoë " }'],
  ["a terminal's color codes", '{ "name": "\\u001b[32mZoë\\u001b[0m" }'],
])("a name reads the same with %s", (_, text) => {
  expect(checked(parseCharacter(text, "x", dinosaurs)).data).toEqual({ name: "Zoë" });
});

test("a character of another game is told apart from a misspelled one", () => {
  const { problems } = parseCharacter("game: alea-iacta-est\nname: X\nattributes: { Body: 3 }", "x.yaml", dinosaurs);
  expect(problems.map(describeProblem)).toEqual([
    "x.yaml:1:7: this character was made for alea-iacta-est, and does not fit Death & Dinosaurs",
  ]);
});

test("a sheet's problems and warnings are placed in its file", () => {
  const text = "name: X\nskills:\n  Lore: 1\n  Stealth: 2\nhistory:\n  - Raise rank: Lore\n  - Fly: Lore\n";
  const { data, doc } = checked(parseCharacter(text, "x.yaml", dinosaurs));
  const { problems, warnings } = review(loadActor(dinosaurs, "", data));
  expect([...problems, ...warnings].map((finding) => locate(finding, doc).at.line)).toEqual([4, 7]);
});

test.each([
  [dinosaurs, "ana"],
  [dinosaurs, "bo"],
  [alea, "rook"],
])("sample character %# reads back the same", (game, name) => {
  const actor = fixtureActor(game, name);
  expect(readBack(actor)).toEqual(saveActor(actor));
});

test.each(["no", "null", "~", "12", "a: b # c", "__proto__", "- [x]", "*star", 'Zoë\'s "best"', "a/b"])(
  "the name %s survives as a character's, a skill's and an item's",
  (name) => {
    const data = { name, text: `${name}\n  and more`, skills: { [name]: 2 }, gear: [{ name }] };
    const actor = actorFrom(alea, data);
    expect(readBack(actor)).toEqual(saveActor(actor));
    expect(Object.keys(readBack(actor).skills)).toEqual([name]);
  },
);

test("a file keeps wounds and lasting effects, and leaves the fight behind", () => {
  const effects = { Stabilized: { name: "Stabilized" }, Brief: { name: "Brief", turns: 1, until: "end", whose: "a" } };
  const actor = loadActor(alea, "", {
    name: "X",
    damage: 14,
    fighting: true,
    initiative: 9,
    actions_taken: 2,
    effects,
  });
  expect(readBack(actor)).toEqual({ name: "X", damage: 14, effects: { 1: { name: "Stabilized" } } });
});

test("the state of what comes with a class reads back onto it, and adds no second one", () => {
  const game = gameFrom(`
name: Gifts
lists:
  roles: { fields: { gifts: { type: gifts, many: yes } }, entries: { Seer: { gifts: [Sight] } } }
  gifts: { tracks: { uses: 3 }, entries: [Sight] }
fields: { role: roles }`);
  const data = { name: "X", role: { name: "Seer", gifts: { Sight: { name: "Sight", uses: 1 } } } };
  expect(readBack(loadActor(game, "", data))).toEqual(data);
});

test("data that the rules have no place for is kept as a comment", () => {
  const actor = loadActor(dinosaurs, "", { name: "X", sanity: 4, skills: { Flying: { rank: 2 } } });
  expect(writeCharacter(actor)).toMatch(/# sanity: 4\n# skills: \{"Flying":\{"rank":2\}\}/);
  expect(readBack(actor)).toEqual({ name: "X" });
});
