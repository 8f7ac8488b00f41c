import type { Doc } from "../document/doc.ts";
import { tableCopy } from "../document/doc.ts";
import { DocCursor } from "../document/doc-cursor.ts";
import { withoutKeys } from "../document/merge.ts";
import { Problems } from "../document/problem.ts";
import { withoutGmTables } from "./tables/gm-tables.ts";

/** The game as a player gets it. A ready-made character reaches players only as an actor, which the GM can hide. */
export function withoutSecrets(doc: Doc): Doc {
  return tableCopy(
    withoutGmChapters(withoutGmTables(withoutKeys(doc, ["characters", "creatures", "encounters", "intended"]))),
  );
}

function withoutGmChapters(game: Doc): Doc {
  const section = new DocCursor(game, new Problems()).get("chapters");
  const secret = section.pairs().flatMap((cursor) => (cursor.get("gm").flag() ? cursor.key : []));
  if (game.kind !== "map" || !section.doc || secret.length === 0) return game;
  const open = withoutKeys(section.doc, secret);
  return { ...game, pairs: game.pairs.map((pair) => (pair.value === section.doc ? { ...pair, value: open } : pair)) };
}
