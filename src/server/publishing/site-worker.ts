import type { AdventureFolder } from "../../files/adventures.ts";
import type { Doc } from "../../game/document/doc.ts";
import { describeProblem } from "../../game/document/problem.ts";
import { buildGame } from "../../game/load/game.ts";
import { Rejection } from "../http/rejection.ts";
import type { SiteFiles } from "./site.ts";
import { siteFiles } from "./site.ts";

export interface SiteOrder {
  /** Of a game that builds. */
  readonly doc: Doc;
  readonly shelf: readonly AdventureFolder[];
  readonly forPlayers: boolean;
}

/** A `Rejection` would lose its class on the way between threads. */
export type SiteAnswer = SiteFiles | { statusCode: number; message: string; problems: string[] | undefined };

export default async function makeSite({ doc, shelf, forPlayers }: SiteOrder): Promise<SiteAnswer> {
  try {
    const game = buildGame(doc);
    if (!game.ok) throw new Rejection(422, "The game has mistakes to mend first.", game.problems.map(describeProblem));
    return await siteFiles(game.value, shelf, forPlayers);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { statusCode: error.statusCode, message: error.message, problems: error.problems };
  }
}
