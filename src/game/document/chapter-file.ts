import type { Doc, Pair } from "./doc.ts";
import type { Problems } from "./problem.ts";
import { readDoc } from "./yaml.ts";

const FRONT_MATTER = /^---\n((?:.*\n){0,50}?)---(?:\n|$)/;
const TITLE = /^\s*# +(.+)\n?/;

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
