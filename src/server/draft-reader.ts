import { isAbsolute, posix } from "node:path";
import { bundledGame, bundledGames, diskReader, mainNames } from "../files/disk.ts";
import type { GameReader } from "../game/load/read.ts";
import type { Files } from "../table/protocol/api.ts";

/** Reads a draft's own files and the bundled games, and nothing else on this computer. */
export function draftReader(files: Files): GameReader {
  const has = (name: string): boolean => Object.hasOwn(files, name);
  const beside = (from: string, name: string): string => {
    const path = posix.join(posix.dirname(from), name.replaceAll("\\", "/"));
    if (isAbsolute(path) || !has(path)) throw new Error(`this draft has no file '${name}'`);
    return path;
  };
  return {
    locate(game, from) {
      if (from === undefined) return beside("", mainNames.find(has) ?? Object.keys(files)[0] ?? "game.yaml");
      const bundled = bundledGame(game);
      if (bundled) return bundled;
      if (/\.\w+$/.test(game)) return beside(from, game);
      throw new Error(`there is no game '${game}'; choose one of ${bundledGames().join(", ")}`);
    },
    resolve: (name, from, main) => (isAbsolute(from) ? diskReader.resolve(name, from, main) : beside(from, name)),
    read: (file) => (isAbsolute(file) ? diskReader.read(file) : (files[file] ?? "")),
  };
}
