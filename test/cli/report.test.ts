import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cli } from "../../scripts/launch.mjs";
import { SOUND } from "../playtest/support.ts";

const folder = mkdtempSync(join(tmpdir(), "rulewright-"));
afterAll(() => rmSync(folder, { recursive: true }));
const rulewright = (...args: string[]) =>
  spawnSync(process.execPath, [cli, ...args], { encoding: "utf8", cwd: folder });

writeFileSync(join(folder, "game.yaml"), SOUND.replace("goal: 11", "goal: 23").replace("motto: text", "motto: number"));

test("one seed gives one report on any number of threads, and a finding's command shows it again", () => {
  const [one, two] = ["1", "2"].map((threads) =>
    JSON.parse(rulewright("report", "game.yaml", "--json", "--seed", "3", "--threads", threads).stdout),
  );
  expect(two).toEqual(one);
  expect(one.findings.map(({ kind, subjects }) => [kind, ...subjects])).toEqual([
    ["impossible", "test"],
    ["unused", "motto"],
  ]);
  expect(one.worth.map(({ name, low }) => [name, low > 0]).sort()).toEqual([
    ["Grace", true],
    ["Might", true],
  ]);
  expect(one.rulings).toEqual([]);
  expect(rulewright(...one.findings[1].command.split(" ").slice(1)).stdout).toContain(one.findings[1].text);
});

test("--html writes one page that names no folder, and bad input is refused with its cause", () => {
  expect(rulewright("report", join(folder, "game.yaml"), "--only", "unused", "--html", "out.html").stdout).toContain(
    "1 finding.",
  );
  const page = readFileSync(join(folder, "out.html"), "utf8");
  expect([page.includes("the field “motto”"), page.includes(folder)]).toEqual([true, false]);

  writeFileSync(join(folder, "broken.yaml"), "name: Broken\nvalues: { a: b + 1 }");
  for (const [args, words] of [
    [["broken.yaml"], "broken.yaml:2:14: no name 'b'"],
    [["game.yaml", "--only", "unusd"], "unused"],
    [["game.yaml", "--html", "game.yaml"], "left as it is"],
    [["game.yaml", "--html", "nowhere/out.html"], "no folder nowhere"],
  ] as const) {
    const { status, stderr } = rulewright("report", ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  }
});
