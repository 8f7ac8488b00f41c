import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cli } from "../../scripts/launch.mjs";
import { recipePath } from "../support/recipes.ts";

const cwd = mkdtempSync(join(tmpdir(), "rulewright-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const rulewright = (...args: string[]) => spawnSync(process.execPath, [cli, ...args], { cwd, encoding: "utf8" });
const json = (...args: string[]) => JSON.parse(rulewright(...args, "--json").stdout);

test("draw rolls on a table, and names the nearest to one that is misspelled", () => {
  expect(json("draw", recipePath("wandering"), "road", "--dice", "1,3,4")).toMatchObject({
    text: "7 wolves",
    dice: [1, 3, 4],
  });
  expect(rulewright("draw", recipePath("wandering"), "raod")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("did you mean road"),
  });
});

test("a numbered list is imported, and can then be drawn from", () => {
  writeFileSync(join(cwd, "game.yaml"), "name: Mine\n");
  writeFileSync(join(cwd, "Odd finds.txt"), "1. A key, bent\n2. d6 coins\n");
  expect(rulewright("import", "game.yaml", "tables", "Odd finds.txt", "--write").status).toBe(0);
  expect(json("draw", "game.yaml", "odd", "finds", "--dice", "2,5").text).toBe("5 coins");
});

test("check takes a check's name, and each choice by its default", () => {
  writeFileSync(join(cwd, "ada.yaml"), `game: ${recipePath("spend-luck")}\nname: Ada\nluck: 30\n`);
  expect(json("check", "ada.yaml", "test", "rating=45", "--dice", "52")).toMatchObject({
    total: 45,
    success: true,
    odds: { success: expect.closeTo(0.55) },
  });
});
