import type { AdventureFolder } from "../../files/adventures.ts";
import { tableCopy } from "../../game/document/doc.ts";
import type { Game } from "../../game/model/game.ts";
import { setUpAdventure, trialTable } from "../../server/adventures.ts";
import { newId } from "../../server/auth/keys.ts";
import { Rejection } from "../../server/http/rejection.ts";
import { withoutMetadata } from "../../server/pictures/codec.ts";
import { brokenLinks } from "../../table/pages/broken-links.ts";
import type { Table } from "../../table/table.ts";

export interface AdventuresReport {
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
}

/** Sets each adventure up at a table that is never stored. What stops that is a problem, and a broken link a warning. */
export async function validateAdventures(
  game: Game,
  adventures: readonly AdventureFolder[],
): Promise<AdventuresReport> {
  const [problems, warnings]: [string[], string[]] = [[], []];
  for (const adventure of adventures) {
    const placed = (text: string): string => `${adventure.folder}: ${text}`;
    try {
      warnings.push(...brokenLinks((await tryAdventure(game.doc, adventure)).state).map(placed));
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      problems.push(...(error.problems ?? [error.message]).map(placed));
    }
  }
  return { problems, warnings };
}

async function tryAdventure(doc: Game["doc"], adventure: AdventureFolder): Promise<Table> {
  const { table } = await setUpAdventure(trialTable(tableCopy(doc), adventure), adventure, async (bytes) => {
    await withoutMetadata(bytes, "truncated");
    return newId();
  });
  return table;
}
