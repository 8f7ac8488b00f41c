import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, normalize, relative, sep } from "node:path";
import { decodeText } from "../game/document/decode.ts";
import { LIMITS } from "../game/limits.ts";
import type { Files, Shelf } from "../game/load/memory-reader.ts";
import type { GameReader } from "../game/load/read.ts";
import { codeOf } from "./error-code.ts";
import { gamesFolder } from "./package.ts";

export const mainNames = ["game.yaml", "game.yml", "game.json"];

/** A Unicode file's text. Throws an error that names the file and the cause. */
export function readText(path: string): string {
  const read = decodeText(readBytes(path, LIMITS.fileSize * 4), path);
  if ("refusal" in read) throw new Error(read.refusal);
  return read.text;
}

export function readBytes(path: string, limit: number): Buffer {
  try {
    const found = statSync(path);
    if (found.isDirectory()) throw new Error(`${path} is a folder, not a file`);
    // Reading a device or a pipe might never end.
    if (!found.isFile()) throw new Error(`${path} is not an ordinary file`);
    if (found.size > limit) throw new Error(`${path} is larger than the limit of ${limit / 1e6} MB`);
    return readFileSync(path);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) throw new Error(`there is no file ${path}`);
    if (["EACCES", "EPERM"].includes(codeOf(error))) throw new Error(`you are not allowed to read ${path}`);
    throw error;
  }
}

export function bundledGames(): string[] {
  return readdirSync(gamesFolder)
    .filter((id) => mainFileIn(join(gamesFolder, id)))
    .sort();
}

/** The bundled games as the front page shows them: first those that `featured.txt` lists, in its order. */
export function featuredFirst(): string[] {
  const all = bundledGames();
  const featured = readText(join(gamesFolder, "featured.txt")).split(/\s+/);
  return [...new Set([...featured.filter((id) => all.includes(id)), ...all])];
}

export function bundledGame(id: string): string | undefined {
  const found = bundledGames().find((other) => other === id.toLowerCase());
  return found && mainFileIn(join(gamesFolder, found));
}

/** A path as a file gives it: relative to that file, and with either kind of slash, so that games travel. */
export function pathFrom(from: string | undefined, path: string): string {
  if (from === undefined || isAbsolute(path)) return normalize(path);
  return join(dirname(from), path.replaceAll("\\", "/"));
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function mainFileIn(folder: string): string | undefined {
  return mainNames.map((name) => join(folder, name)).find(existsSync);
}

function onlyFileIn(folder: string): string | undefined {
  const [name, ...others] = readdirSync(folder).filter((file) => /\.ya?ml$/i.test(file));
  return name && others.length === 0 ? join(folder, name) : undefined;
}

/** Games on this computer: a bundled one by its id, or any other by its folder or its main file. */
export const diskReader: GameReader = {
  locate(game, from) {
    const bundled = bundledGame(game);
    if (bundled) return bundled;
    const path = pathFrom(from, game);
    if (game === "" || !existsSync(path)) {
      throw new Error(
        `there is no game '${game}'; give a game's folder or file, or one of ${bundledGames().join(", ")}`,
      );
    }
    const main = statSync(path).isDirectory() ? (mainFileIn(path) ?? onlyFileIn(path)) : path;
    if (!main) throw new Error(`the folder ${path} has no ${mainNames[0]}`);
    return main;
  },

  resolve(name, from, main) {
    const path = pathFrom(from, name);
    const folder = dirname(main);
    const inside = isInside(folder, path) && (!existsSync(path) || isInside(realpathSync(folder), realpathSync(path)));
    if (!inside) throw new Error(`'${name}' lies outside the game's folder, so it cannot be included`);
    return path;
  },

  read: readText,
};

let shelf: Shelf | undefined;

/** The text of every bundled game, for a draft to extend. It is read once. */
export function bundledShelf(): Shelf {
  const filesOf = (folder: string): Files => {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      /^(?!adventures[\\/]).*\.(ya?ml|md)$/.test(name),
    );
    return Object.fromEntries(names.map((name) => [name.replaceAll(sep, "/"), readText(join(folder, name))]));
  };
  shelf ??= Object.fromEntries(bundledGames().map((id) => [id, filesOf(join(gamesFolder, id))]));
  return shelf;
}
