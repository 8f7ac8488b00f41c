import type { Doc } from "../document/doc.ts";
import { DocCursor } from "../document/doc-cursor.ts";
import { KEYS } from "../document/keys.ts";
import { withoutKeys } from "../document/merge.ts";
import { Problems } from "../document/problem.ts";
import type { AuthorsChapter } from "../model/chapter.ts";
import { PLACES } from "../model/chapter.ts";
import { readAbout } from "./about.ts";

export function readChapters(section: DocCursor): AuthorsChapter[] {
  return section.pairs().map((cursor) => {
    if (!cursor.isMap) return { ...readAbout(cursor), text: cursor.text() ?? "", place: "front", gm: false };
    cursor.only(KEYS.chapter);
    const place = cursor.get("place").choice(PLACES) ?? "front";
    return { ...readAbout(cursor), place, gm: cursor.get("gm").flag() ?? false };
  });
}

export function withoutGmChapters(game: Doc): Doc {
  const section = new DocCursor(game, new Problems()).get("chapters");
  const secret = section.pairs().flatMap((cursor) => (cursor.get("gm").flag() ? cursor.key : []));
  if (game.kind !== "map" || !section.doc || secret.length === 0) return game;
  const open = withoutKeys(section.doc, secret);
  return { ...game, pairs: game.pairs.map((pair) => (pair.value === section.doc ? { ...pair, value: open } : pair)) };
}
