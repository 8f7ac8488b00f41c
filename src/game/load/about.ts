import type { DocCursor } from "../document/doc-cursor.ts";
import { type About, labelOf, ORIGINS } from "../model/about.ts";

export function readAbout(cursor: DocCursor, key: string = cursor.key): About {
  return {
    key,
    label: cursor.get("label").text() ?? labelOf(key),
    text: cursor.get("text").text() ?? "",
    origin: cursor.get("origin").choice(ORIGINS),
    hidden: cursor.get("hidden").flag() ?? false,
  };
}
