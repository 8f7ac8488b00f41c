import type { DocCursor } from "../document/doc-cursor.ts";
import type { Intended } from "../model/intended.ts";
import { FINDING_KINDS } from "../model/intended.ts";

export function readIntended(section: DocCursor): Intended[] {
  const kinds = section.only(FINDING_KINDS);
  return FINDING_KINDS.flatMap((kind) => {
    const marks = kinds.get(kind);
    if (marks.doc?.kind === "list")
      return marks.names().map((name) => ({ kind, subject: name.text() ?? "", reason: "" }));
    return marks.pairs().map((mark) => ({ kind, subject: mark.key, reason: mark.main("text").text() ?? "" }));
  });
}
