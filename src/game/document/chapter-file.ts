import type { Doc, Pair } from "./doc.ts";
import { FRONT_MATTER } from "./front-matter.ts";
import type { Problems } from "./problem.ts";
import { readDoc } from "./yaml.ts";

const TITLE = /^\s*# +(.+)\n?/;

/** An included Markdown file, as the part of a game that has one chapter. Its first heading or its name is the title. */
export function chapterFile(whole: string, file: string, problems: Problems): Doc {
  const at = { file, line: 1, column: 1 };
  const lines = whole.replace(/\r\n?/g, "\n");
  const [head = "", yaml = ""] = FRONT_MATTER.exec(lines) ?? [];
  const [heading = "", title = file.replace(/^.*[\\/:]|\.\w+$/g, "")] = TITLE.exec(lines.slice(head.length)) ?? [];
  // The line breaks keep the file's own line numbers.
  const breaks = head.slice(0, head.indexOf("---"));
  const settings = yaml.trim() === "" ? undefined : readDoc(`${breaks}\n${yaml}`, file, problems);
  const text: Pair = {
    key: "text",
    at,
    value: { kind: "text", text: lines.slice(head.length + heading.length).trim(), at },
  };
  const chapter: Doc = { kind: "map", at, pairs: [...(settings?.kind === "map" ? settings.pairs : []), text] };
  const chapters: Doc = { kind: "map", at, pairs: [{ key: title.trim(), at, value: chapter }] };
  return { kind: "map", at, pairs: [{ key: "chapters", at, value: chapters }] };
}
