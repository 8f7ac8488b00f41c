import type { Doc, Pair } from "../document/doc.ts";
import { DocCursor } from "../document/doc-cursor.ts";
import { KEYS } from "../document/keys.ts";
import { withoutKeys } from "../document/merge.ts";
import { Problems } from "../document/problem.ts";
import { readDoc } from "../document/yaml.ts";
import type { AuthorsChapter } from "../model/chapter.ts";
import { PLACES } from "../model/chapter.ts";
import { readAbout } from "./about.ts";

const FRONT_MATTER = /^---\n((?:.*\n){0,50}?)---(?:\n|$)/;
const TITLE = /^\s*# +(.+)\n?/;

export function readChapters(section: DocCursor): AuthorsChapter[] {
  return section.pairs().map((cursor) => {
    if (!cursor.isMap) return { ...readAbout(cursor), text: cursor.text() ?? "", place: "front", gm: false };
    cursor.only(KEYS.chapter);
    const place = cursor.get("place").choice(PLACES) ?? "front";
    return { ...readAbout(cursor), place, gm: cursor.get("gm").flag() ?? false };
  });
}

/** An included Markdown file, as the part of a game that has one chapter. Its first heading or its name is the title. */
export function chapterFile(whole: string, file: string, problems: Problems): Doc {
  const at = { file, line: 1, column: 1 };
  const lines = whole.replace(/\r\n?/g, "\n");
  const [head = "", yaml = ""] = FRONT_MATTER.exec(lines) ?? [];
  const [heading = "", title = file.replace(/^.*[\\/:]|\.\w+$/g, "")] = TITLE.exec(lines.slice(head.length)) ?? [];
  // The line break keeps the file's own line numbers.
  const settings = yaml.trim() === "" ? undefined : readDoc(`\n${yaml}`, file, problems);
  const text: Pair = {
    key: "text",
    at,
    value: { kind: "text", text: lines.slice(head.length + heading.length).trim(), at },
  };
  const chapter: Doc = { kind: "map", at, pairs: [...(settings?.kind === "map" ? settings.pairs : []), text] };
  const chapters: Doc = { kind: "map", at, pairs: [{ key: title.trim(), at, value: chapter }] };
  return { kind: "map", at, pairs: [{ key: "chapters", at, value: chapters }] };
}

export function withoutGmChapters(game: Doc): Doc {
  const section = new DocCursor(game, new Problems()).get("chapters");
  const secret = section.pairs().flatMap((cursor) => (cursor.get("gm").flag() ? cursor.key : []));
  if (game.kind !== "map" || !section.doc || secret.length === 0) return game;
  const open = withoutKeys(section.doc, secret);
  return { ...game, pairs: game.pairs.map((pair) => (pair.value === section.doc ? { ...pair, value: open } : pair)) };
}
