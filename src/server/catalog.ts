import { statSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import type { AdventureFolder } from "../files/adventures.ts";
import { adventuresOf } from "../files/adventures.ts";
import { bundledGame, bundledGames, bundledShelf, diskReader, featuredFirst, isInside } from "../files/disk.ts";
import { describeProblem } from "../game/document/problem.ts";
import { buildGame } from "../game/load/game.ts";
import type { Files } from "../game/load/memory-reader.ts";
import { mainFile, memoryReader } from "../game/load/memory-reader.ts";
import { type GameReader, loadGame, readGame } from "../game/load/read.ts";
import type { Game } from "../game/model/game.ts";
import type { GameDetail, GameSummary } from "../table/protocol/api.ts";
import { hashOf } from "./auth/keys.ts";
import { Rejection } from "./http/rejection.ts";
import type { Drafts } from "./storage/drafts.ts";

interface Source {
  source: GameSummary["source"];
  game: string;
  reader: GameReader;
  /** What tells that the game has changed, given the files that it was last read from. */
  stamp(paths: string[]): string;
}

interface Reading {
  detail: GameDetail;
  /** Each file that was asked for, the main one first, with its text if it could be read. */
  texts: Map<string, string | undefined>;
  stamp: string;
}

/** The games that the host can start a table from. One is read again whenever its files have changed. */
export class Catalog {
  private readonly folders = new Map<string, string>();
  private readonly readings = new Map<string, Reading>();

  /** Throws if one of the folders to follow holds no game. */
  constructor(
    private readonly drafts: Drafts,
    folders: readonly string[],
  ) {
    for (const folder of folders) {
      const main = diskReader.locate(folder, undefined);
      let id = `folder:${basename(dirname(resolve(main)))}`;
      while (this.folders.has(id)) id += "+";
      this.folders.set(id, main);
    }
  }

  get followed(): string[] {
    return [...this.folders.keys()];
  }

  list(): GameSummary[] {
    const ids = [...this.followed, ...featuredFirst(), ...this.drafts.ids().map((id) => `draft:${id}`)];
    return ids.map((id) => this.get(id)).map(({ doc: _, ...summary }) => summary);
  }

  get(id: string): GameDetail {
    const { detail } = this.reading(id);
    const written = this.adventures(id).map(adventureSummary);
    return written.length > 0 ? { ...detail, adventures: written } : detail;
  }

  /** The adventures in the game's folder. A draft has no folder. */
  adventures(id: string): AdventureFolder[] {
    const main = this.folders.get(id) ?? bundledGame(id);
    return main === undefined ? [] : adventuresOf(main);
  }

  /** The game's own files, without those of a game that it extends. */
  files(id: string): Files {
    if (id.startsWith("draft:")) return this.drafts.get(id.slice("draft:".length)).files;
    const texts = [...this.reading(id).texts];
    const folder = dirname(texts[0]?.[0] ?? "");
    const own = texts.filter(([path, text]) => text !== undefined && isInside(folder, path));
    return Object.fromEntries(own.map(([path, text = ""]) => [relative(folder, path).replaceAll(sep, "/"), text]));
  }

  private reading(id: string): Reading {
    const source = this.source(id);
    const last = this.readings.get(id);
    if (last && last.stamp === source.stamp([...last.texts.keys()])) return last;
    const reading = read(id, source);
    this.readings.set(id, reading);
    return reading;
  }

  private source(id: string): Source {
    if (id.startsWith("draft:")) {
      const { name, files, revision } = this.drafts.get(id.slice("draft:".length));
      const reader = memoryReader(files, mainFile(files), bundledShelf());
      return { source: "draft", game: name, reader, stamp: () => String(revision) };
    }
    const main = this.folders.get(id);
    if (main) return { source: "folder", game: main, reader: diskReader, stamp: (paths) => stampOf([main, ...paths]) };
    if (bundledGames().includes(id)) return { source: "bundled", game: id, reader: diskReader, stamp: stampOf };
    throw new Rejection(404, "There is no such game on this server.");
  }
}

function stampOf(paths: string[]): string {
  const found = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
  return found.map((file) => `${file?.mtimeMs} ${file?.size}`).join();
}

function read(id: string, { source, game, reader, stamp }: Source): Reading {
  const texts = new Map<string, string | undefined>();
  const recording: GameReader = {
    ...reader,
    read(file) {
      texts.set(file, undefined);
      const text = reader.read(file);
      texts.set(file, text);
      return text;
    },
  };
  const doc = readGame(game, recording);
  const built = doc.ok ? buildGame(doc.value, {}) : loadGame(game, reader);
  const detail = {
    id,
    source,
    ...(built.ok ? summaryOf(built.value) : { name: game, text: "", adventures: [] }),
    problems: built.ok ? [] : built.problems.map(describeProblem),
    version: hashOf(JSON.stringify([...texts])),
    ...(doc.ok && { doc: doc.value }),
  };
  return { detail, texts, stamp: stamp([...texts.keys()]) };
}

/** The id of the adventure that any game has: its ready-made characters, and its encounters on one page. */
export const STARTER = "starter";

/** The starter is offered, named for the first encounter, where a game has ready-made characters. */
export function summaryOf(game: Game): Pick<GameSummary, "name" | "text" | "accent" | "adventures"> {
  const { name, text, accent, characters, encounters } = game;
  const [first] = encounters;
  const adventure = { id: STARTER, name: first?.label ?? name, text: first?.text ?? "" };
  return { name, text, accent, adventures: characters.length > 0 ? [adventure] : [] };
}

export function adventureSummary({ id, outline }: AdventureFolder): GameSummary["adventures"][number] {
  const { name = id, text = "" } = typeof outline === "string" ? { text: "It has a mistake to mend first." } : outline;
  return { id, name, text };
}
