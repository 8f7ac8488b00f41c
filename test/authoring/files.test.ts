import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { destinations } from "../../src/authoring/import/destinations.ts";
import { importList } from "../../src/authoring/import/import-list.ts";
import { readRows } from "../../src/authoring/import/rows.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { bundled, checked } from "../support/games.ts";
import { workbook } from "../support/workbook.ts";

const game = bundled("death-and-dinosaurs");
const items = destinations(game).find(({ key }) => key === "items");
const sample = (name) => readFileSync(new URL(`sheets/${name}`, import.meta.url));
const cells = (input, settings = {}) => checked(readRows(input, "x", settings));
const refusal = (input, settings = {}) => readRows(input, "x", settings).problems?.[0].message;

test("dates, errors and formulas with no result are refused by cell, and a merged cell holds for its rows", () => {
  const rows = cells(sample("dates-and-errors.xlsx"));
  expect(rows.map((row) => row[1]).slice(2)).toEqual(["1d8", "1d8", "1d4"]);
  expect(importList(game, items, rows).problems.map(describeProblem)).toEqual([
    expect.stringMatching(/^sheet:2:2: .* date .*2026-01-02/),
    expect.stringMatching(/^sheet:2:4: .* date /),
    expect.stringMatching(/^sheet:3:3: .*#DIV\/0!/),
    expect.stringMatching(/^sheet:4:3: .*no saved result/),
    expect.stringMatching(/^sheet:5:3: '25%'/),
  ]);
});

test("an error saved in CSV is refused, but not in a column that is left out", () => {
  const { entries, problems } = importList(game, items, cells("Name,Text,Ratio\nOar,#N/A,1\nPeg,,#DIV/0!"));
  expect([entries.map(({ name }) => name), problems.map(describeProblem)]).toEqual([
    ["Peg"],
    [expect.stringMatching(/^sheet:2:2: .*#N\/A/)],
  ]);
});

test("shared and rich text, a unit in a number's format, and cells with no address are read", () => {
  const row =
    '<c t="s"><v>0</v></c><c s="1"><v>5</v></c><c s="2"><v>1.125</v></c><c t="b"><v>1</v></c><c t="str"><f>""</f><v/></c>';
  const parts = {
    "sharedStrings.xml":
      "<sst><si><r><t>Bow &amp; </t></r><r><t>arrow &#127993;</t></r><rPh><t>yumi</t></rPh></si></sst>",
    "styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0\\ &quot;sp&quot;"/>
      <numFmt numFmtId="165" formatCode="[Red]#,##0.000_)"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
  };
  expect(cells(workbook({ S: `<sheetData><row>${row}</row></sheetData>` }, parts))).toEqual([
    ["Bow & arrow 🏹", "5 sp", 1.125, "yes"],
  ]);
});

test("a workbook's sheet is the one that is asked for, or named for the list, or alone", () => {
  const book = workbook({ Arms: [["a"]], Items: [["b"]], Empty: [] });
  expect(readRows(book, "x")).toMatchObject({ ok: false, needs: "sheet", sheets: ["Arms", "Items"] });
  expect([cells(book, { sheet: "arms", usualSheet: "items" }), cells(book, { usualSheet: "items" })]).toEqual([
    [["a"]],
    [["b"]],
  ]);
  expect(refusal(workbook({ Arms: [["a"]] }), { sheet: "Arm" })).toBe("x has no sheet 'Arm'; did you mean Arms?");
});

test("text that is not Unicode is read only in an encoding that is named", () => {
  const ivan = Buffer.from("Name\n\xc8\xe2\xe0\xed\n", "latin1");
  expect(refusal(ivan)).toMatch(/not UTF-8 \(line 2\); save it as UTF-8, or name its encoding/);
  expect(cells(ivan, { encoding: "windows-1251" })).toEqual([["Name"], ["Иван"]]);
});

test("a zip is stopped at the limit whether it states its size or understates it", () => {
  const bomb = workbook({ S: " ".repeat(51_000_000) });
  expect(refusal(bomb)).toBe("x unpacks past the limit of 50 MB");
  bomb.writeUInt32LE(100, bomb.lastIndexOf("PK\x01\x02") + 24);
  expect(refusal(bomb)).toBe("x unpacks past the limit of 50 MB");
});

const repeated = `<sheetData><row>${'<c t="s"><v>0</v></c>'.repeat(100)}</row></sheetData>`;

test.each([
  ["a far cell", () => sample("far-cell.xlsx"), "5000 rows"],
  ["a cell far to the right", () => workbook({ S: '<c r="XFD1"><v>1</v></c>' }), "500 columns"],
  [
    "a long text in many cells",
    () => workbook({ S: repeated }, { "sharedStrings.xml": `<si><t>${"a".repeat(1e6)}</t></si>` }),
    "50 MB",
  ],
  ["a line of commas", () => ",".repeat(4_900_000), "500 columns"],
  ["many lines of commas", () => `${",".repeat(99)}\n`.repeat(49_000), "1 million cells"],
  ["many rows", () => "a\n".repeat(5_001), "5000 rows"],
  ["many bytes", () => "a".repeat(5_000_001), "5 MB"],
])("%s is refused by the limit's name", (_, input, limit) => {
  expect(refusal(input())).toContain(`the limit of ${limit}`);
});

test("empty cells past the limits do not count, and nor do lines inside a cell", () => {
  const styled = '<c r="A1"><v>1</v></c><c r="XFD1048576" s="0"/><mergeCell ref="A1:XFD1048576"/>';
  expect(cells(workbook({ S: styled }))).toEqual([[1]]);
  expect(cells(`a,"${"b\n".repeat(6_000)}"\n${",\n".repeat(6_000)}`)).toHaveLength(1);
});
