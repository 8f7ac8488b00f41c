import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cli } from "../../scripts/launch.mjs";

const cwd = mkdtempSync(join(tmpdir(), "rulewright-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const rulewright = (line: string) => spawnSync(process.execPath, [cli, ...line.split(" ")], { encoding: "utf8", cwd });
const json = (line: string) => JSON.parse(rulewright(`${line} --json`).stdout);
const write = (file: string, text: string) => writeFileSync(join(cwd, file), text);
const read = (file: string) => readFileSync(join(cwd, file), "utf8");

write("shop.csv", "My shop\n\nNAME;Weight (lb);Dmg;Color;Cost\nOar;2,5;1D6;red;4\n");
write("faulty.csv", "Name,Weight\nOar,2\nAnvil,heavy\n");
write("empty.csv", "Name,Weight\n");

test("init starts a game that passes its own example, beside the schema that the schema command prints", () => {
  expect(rulewright("init salt-marsh").status).toBe(0);
  expect(json("validate salt-marsh")).toMatchObject({ problems: [], examples: { passed: 1, failed: 0 } });
  expect(read("salt-marsh/game.schema.json")).toBe(rulewright("schema").stdout);
});

test("init leaves a game that is already there as it is", () => {
  write("game.yaml", "name: Mine\n");
  expect(rulewright("init .").status).toBe(2);
  expect([read("game.yaml"), existsSync(join(cwd, "game.schema.json"))]).toEqual(["name: Mine\n", false]);
});

test("import says how it matched each column, and takes --column for the rest", () => {
  const { columns, entries } = json("import death-and-dinosaurs items shop.csv --column Cost=price");
  expect(columns.map(({ holds }) => holds)).toEqual(["name", "weight", "damage", null, "price"]);
  expect(entries).toEqual({ Oar: { weight: 2.5, damage: "1d6", price: 4 } });
});

test("import --write adds to a house rule only when every row can be read", () => {
  rulewright("init house --extends death-and-dinosaurs");
  const before = read("house/game.yaml");
  const { status, stderr } = rulewright("import house items faulty.csv --write");
  expect([status, read("house/game.yaml")]).toEqual([2, before]);
  expect(stderr).toContain("faulty.csv, row 3, column 2");

  expect(rulewright("import house items shop.csv --write").status).toBe(0);
  write("cy.yaml", "game: house\nname: Cy\ngear: [{ name: Oar, quantity: 2 }]\n");
  expect(json("sheet cy.yaml").values.load).toBe(5);
});

test.each([
  ["init shop.csv", "is a file"],
  ["init other --extends lamplighter", "did you mean lamplighters?"],
  ["import lamplighters tools shop.csv --write", "A bundled game stays as it is"],
  ["import death-and-dinosaurs items empty.csv", "no rows under the header"],
])("%s stops with status 2 and the cause", (line, cause) => {
  const { status, stdout, stderr } = rulewright(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
});
