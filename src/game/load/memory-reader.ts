import type { GameReader } from "./read.ts";

/** Text by file name, with `/` between folders. */
export type Files = Record<string, string>;

/** The bundled games' files, by the game's id. */
export type Shelf = Readonly<Record<string, Files>>;

const MAIN = /^game\.(ya?ml|json)$/;

export function mainFile(files: Files): string {
  const names = Object.keys(files);
  return names.find((name) => MAIN.test(name)) ?? names[0] ?? "game.yaml";
}

/** Reads a draft's own files and the bundled games, and nothing else. A bundled game's file is known as `id:file`, which no file of a draft can be called. */
export function memoryReader(files: Files, main: string, shelf: Shelf): GameReader {
  const texts = new Map(Object.entries(files));
  for (const [id, theirs] of Object.entries(shelf)) {
    for (const [name, text] of Object.entries(theirs)) texts.set(`${id}:${name}`, text);
  }

  function beside(from: string, name: string): string {
    const [, game = "", folder = ""] = /^([^:]*:)?(.*\/)?/.exec(from) ?? [];
    const parts: string[] = [];
    for (const part of `${folder}${name}`.split(/[\\/]/)) {
      if (part === ".." && parts.length > 0) parts.pop();
      else if (part !== ".") parts.push(part);
    }
    const path = game + parts.join("/");
    if (name.includes(":") || !texts.has(path)) throw new Error(`this draft has no file '${name}'`);
    return path;
  }

  return {
    locate(game, from) {
      if (from === undefined) return main;
      const id = game.toLowerCase();
      if (Object.hasOwn(shelf, id)) return `${id}:${mainFile(shelf[id] ?? {})}`;
      if (/\.\w+$/.test(game)) return beside(from, game);
      throw new Error(`there is no game '${game}'; choose one of ${Object.keys(shelf).join(", ")}`);
    },
    resolve: (name, from) => beside(from, name),
    read: (file) => texts.get(file) ?? "",
  };
}
