import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundledShelf, diskReader } from "../../src/files/disk.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { memoryReader } from "../../src/game/load/memory-reader.ts";
import { readGame } from "../../src/game/load/read.ts";
import { usualDataFolder } from "../../src/server/storage/data-folder.ts";
import { folderWith, game, png } from "./support.ts";

function problems(name: string, reader = diskReader): string {
  const result = readGame(name, reader);
  return result.ok ? "" : result.problems.map(describeProblem).join("\n");
}

test("a game is found by its id in any case, its folder or its file", () => {
  const folder = folderWith({ "a/game.yaml": "name: A", "b/mine.yml": "name: B" });
  for (const name of [game.toUpperCase(), join(folder, "a"), join(folder, "b"), join(folder, "b", "mine.yml")]) {
    expect(problems(name)).toBe("");
  }
});

test("a file that cannot be a game is refused with the cause", () => {
  const folder = folderWith({ "picture.yaml": png, "huge.yaml": "" });
  truncateSync(join(folder, "huge.yaml"), 9e6);
  expect(problems("no-such-game")).toMatch(/there is no game 'no-such-game'.*death-and-dinosaurs/);
  expect(problems(folder)).toMatch(/has no game\.yaml/);
  expect(problems(join(folder, "picture.yaml"))).toMatch(/is not a text file/);
  expect(problems(join(folder, "huge.yaml"))).toMatch(/larger than the limit of 8 MB/);
});

test("an include cannot leave the game's folder, by path or by link", () => {
  const folder = folderWith({
    "outside/secret.yaml": "text: secret",
    "game/parts/more.yaml": "text: fine",
    "game/inside.yaml": "include: ['parts\\more.yaml']",
    "game/up.yaml": "include: [../outside/secret.yaml]",
    "game/linked.yaml": "include: [link/secret.yaml]",
  });
  symlinkSync(join(folder, "outside"), join(folder, "game", "link"), "junction");
  expect(problems(join(folder, "game", "inside.yaml"))).toBe("");
  expect(problems(join(folder, "game", "up.yaml"))).toMatch(/up\.yaml:1:11: .*outside the game's folder/);
  expect(problems(join(folder, "game", "linked.yaml"))).toMatch(/outside the game's folder/);
});

test("a draft reads its own files and the bundled games, and nothing else on the disk", () => {
  const path = JSON.stringify(join(folderWith({ "game.yaml": "name: Private" }), "game.yaml"));
  const draft = (main: string) =>
    problems("", memoryReader({ "game.yaml": main, "more.yaml": "text: More" }, "game.yaml", bundledShelf()));
  expect(draft(`extends: ${game}\ninclude: [more.yaml]`)).toBe("");
  expect(draft(`extends: ${path}`)).toMatch(/this draft has no file/);
  expect(draft(`include: [${path}]`)).toMatch(/this draft has no file/);
  expect(draft("include: [constructor]")).toMatch(/this draft has no file/);
});

test("data lives in each platform's usual place", () => {
  expect(usualDataFolder("linux", {}, "home")).toBe(join("home", ".local", "share", "rulewright"));
  expect(usualDataFolder("linux", { XDG_DATA_HOME: "data" }, "home")).toBe(join("data", "rulewright"));
  expect(usualDataFolder("darwin", {}, "home")).toBe(join("home", "Library", "Application Support", "Rulewright"));
  expect(usualDataFolder("win32", { LOCALAPPDATA: "local" }, "home")).toBe(join("local", "Rulewright"));
});
