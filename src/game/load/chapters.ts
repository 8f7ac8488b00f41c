import type { DocCursor } from "../document/doc-cursor.ts";
import { KEYS } from "../document/keys.ts";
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
