import { expect, test } from "vitest";
import { readRandomTable } from "../../src/authoring/import/random-table.ts";
import { readRows } from "../../src/authoring/import/rows.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { checked } from "../support/games.ts";

const read = (text) => readRandomTable(checked(readRows(text, "list", { mayBeProse: true })), "list");
const ROAD = { roll: "d6", rows: { "1-2": "{2d4} wolves, hungry", "3-5": "nothing", 6: "a {d6*10} foot pit" } };

test.each([
  "1-2 2d4 wolves, hungry\n3-5 nothing\n6 a d6x10 foot pit",
  "On the road (d6)\r\n\r\n1–2. 2d4 wolves,\r\n   hungry\r\n3 - 5) nothing\r\n6: a d6x10 foot pit\r\n",
  "```\n1-2 2d4 wolves, hungry\n3-5 nothing\n6 a d6x10 foot pit\n```",
  "Encounter\td6\tNotes\n2d4 wolves, hungry\t1-2\tsee p. 4\nnothing\t3-5\na d6x10 foot pit\t6",
  "d6\tEncounter\n1-2\t2d4 wolves, hungry\n3-5\tnothing\n6\ta d6x10 foot pit",
  'Roll,Result\n1-2,"2d4 wolves, hungry"\n3-5,nothing\n6,a d6x10 foot pit',
  "| d6 | Result |\n|---|---|\n| 1-2 | 2d4 wolves, hungry |\n| 3-5 | nothing |\n| 6 | a d6x10 foot pit |",
])("%j is read as the same table", (text) => expect(checked(read(text))).toEqual(ROAD));

test.each([
  ["2-6 a\n7-12 b", { roll: "2d6" }],
  ["11-36 a\n41-66 b", { roll: "d66" }],
  ["01-50 a\n51-00 b", { roll: "d100" }],
  ["d8+d4\n2d8\n2-9 a\n10+ b", { roll: "2d8" }],
  ["- ash, or elm\n- oak", { rows: ["ash, or elm", "oak"] }],
  ["3 wolves\n2 bears\n12 crows", { rows: ["3 wolves", "2 bears", "12 crows"] }],
  [
    "Result\tWeight\nrain\t3\nsnow\t1",
    {
      rows: [
        { text: "rain", weight: 3 },
        { text: "snow", weight: 1 },
      ],
    },
  ],
  [
    "d2\tDay\tNight\n1\tcrows\towls\n2\tdeer\twolves",
    { columns: ["Day", "Night"], rows: { 1: ["crows", "owls"], 2: ["deer", "wolves"] } },
  ],
])("%j is read as %j", (text, table) => expect(checked(read(text))).toMatchObject(table));

test.each([
  ["Roll,Result\n02-Jan,wolves\n3,bears\n4,crows", /^list:2:1: '02-Jan' is no number or range/],
  ["1-3. a\n3-6. b", /^list:2:1: '3-6' does not come after '1-3'/],
  ["1\ta\n2\n3\tc", /^list:2:2: this row has a number, and no result/],
  ["d6\tEncounter", /^list:1:1: there are no rows under the heading/],
  ["7-9 a\n10-20 b", /^list:1:1: head this column with the dice/],
])("%j is refused", (text, message) =>
  expect(read(text).problems.map(describeProblem)).toEqual([expect.stringMatching(message)]),
);
