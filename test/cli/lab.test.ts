import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cli } from "../../scripts/launch.mjs";
import { fixturePath } from "../lab/support.ts";

const rulewright = (...args: string[]) => spawnSync(process.execPath, [cli, ...args], { encoding: "utf8" });
const json = (...args: string[]) => JSON.parse(rulewright(...args, "--json").stdout);
const duel = fixturePath("duel");
const quickly = ["--seed", "1", "--threads", "1", "--fights"];

const folder = mkdtempSync(join(tmpdir(), "rulewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("sim gives one result on one thread and on three, and fight replays the fights that it names", () => {
  const [one, three] = ["1", "3"].map((threads) =>
    json("sim", duel, "--seed", "1", "--fights", "5000", "--threads", threads),
  );
  expect(three).toEqual(one);
  expect(one).toMatchObject({ fights: 5000, unfinished: 0 });
  expect(one.sides.Red.low).toBeLessThan(0.557884);
  expect(one.sides.Red.high).toBeGreaterThan(0.557884);
  expect(json("fight", duel, "--seed", "1", "--number", String(one.sides.Red.worstFight)).winner).toBe("Blue");
});

test("fight takes listed dice", () => {
  // Ana goes first and does 8 each round to Bo's 18, while Bo misses.
  const dice = "8,1, 15,8,1, 15,8,1, 15,8";
  expect(json("fight", duel, "--dice", dice)).toMatchObject({ winner: "Red", rounds: 3 });
  expect(rulewright("fight", duel, "--dice", "8,1,15")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Too few/),
  });
});

test("a fight in which nobody can be hurt is told to the round limit, with listed dice too", () => {
  written("wall.yaml", "game: death-and-dinosaurs\nname: Wall\noverrides: { defense: 50 }");
  const walls = written("walls.yaml", "game: death-and-dinosaurs\ndistance: 1\nsides: { A: wall.yaml, B: wall.yaml }");
  const { log, ...result } = json("fight", walls, "--dice", `6,1,${Array(200).fill(20)}`);
  expect(result).toEqual({ winner: null, rounds: 100, unfinished: expect.stringContaining("100 rounds") });
  expect(log.filter((line) => line.includes("against 50. Failure"))).toHaveLength(200);
});

test("compare finds the same difference in an option as in a version of the game that changes it", () => {
  const version = written(
    "ties.yaml",
    "name: Ties\nextends: death-and-dinosaurs\noptions: { ties_hit: { default: yes } }",
  );
  const { Red } = json("compare", duel, "ties_hit=no", "vs", "ties_hit=yes", ...quickly, "10000").sides;
  expect(Red.low).toBeLessThan(0.596562 - 0.557884);
  expect(Red.high).toBeGreaterThan(0.596562 - 0.557884);
  expect(json("compare", duel, `game=${version}`, ...quickly, "10000").sides.Red).toEqual(Red);
});

test("sweep takes a bundled encounter by name, and writes CSV", () => {
  const { stdout } = rulewright("sweep", "the-king-is-in", "Grave hound=0..8:4", "--csv", ...quickly, "200");
  const [head, ...rows] = stdout
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  expect(head.slice(0, 2)).toEqual(["Grave hound", "Robbers wins"]);
  expect(rows.map(([count]) => count)).toEqual(["0", "4", "8"]);
  expect(Number(rows[0][1])).toBeGreaterThan(Number(rows[2][1]) + 0.5);
});

test("odds-table rolls as a character", () => {
  const inputs = ["skill=Stealth", "bonus=0..1", "--character", fixturePath("ana")];
  expect(rulewright("odds-table", "death-and-dinosaurs", "skill", ...inputs).stdout).toMatch(
    /0 +65.00% +5.00%\n1 +70.00%/,
  );
});

test("an encounter's problems come with their places", () => {
  const file = written("bad.yaml", "game: lamplighters\nsides:\n  Us: [Wik]\n  Them: [gone.yaml]\n");
  const { status, stderr } = rulewright("sim", file);
  expect(status).toBe(2);
  expect(stderr).toMatch(/bad.yaml:3:8: .*did you mean Wick\?\n.*bad.yaml:4:10: there is no file .*gone.yaml\n$/);
});

test("a game without attacks, and two unrelated games, are refused with the cause", () => {
  const game = (name, track) =>
    written(
      `${name}.yaml`,
      `name: ${name}\ntracks: { ${track}: 3 }\nroles: { health: ${track} }\ncreatures: { Rat: {} }\nencounters: { Duel: { sides: { a: Rat, b: Rat } } }`,
    );
  const [rats, mice] = [game("rats", "hp"), game("mice", "whiskers")];
  expect(rulewright("sim", "Duel", "--game", rats)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("which actions are attacks"),
  });
  expect(rulewright("compare", "Duel", "--game", rats, `game=${mice}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("mice is not a version of rats"),
  });
});
