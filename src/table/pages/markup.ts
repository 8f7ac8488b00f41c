// What a page adds to Markdown: secrets, and links in double brackets. Both are written as Obsidian writes them.
import { FRONT_MATTER } from "../../game/document/front-matter.ts";

const LINK_KINDS = ["sheet", "scene", "encounter", "table", "rule", "roll", "call", "treasure"] as const;
export type PageLinkKind = "page" | (typeof LINK_KINDS)[number];

export interface PageLink {
  readonly kind: PageLinkKind;
  readonly target: string;
  /** What follows each bar: a label, or a call's two stakes. */
  readonly parts: readonly string[];
}

/** Its one group is for `readLink`. */
export const LINK = /!?\[\[([^[\]\n]{1,2000})\]\]/g;
/** An ordinary Markdown link or picture. Its groups are the `!`, the label and the address. */
export const MARKDOWN_LINK = /(!?)\[([^[\]\n]{0,500})\]\(((?:[^()\n]|\([^()\n]{0,100}\)){1,1000})\)/g;

const SECRET_CALLOUT = /^[\s>*+\d.)-]*\[!secret\]/i;
const PICTURE = /\]\(picture:([\w-]{1,64})\)/g;

export function readLink(inside: string): PageLink {
  // In a Markdown table a link's bars are escaped.
  const [head = "", ...parts] = inside.split(/\\?\|/).map((part) => part.trim());
  const prefix = head.slice(0, Math.max(0, head.indexOf(":"))).toLowerCase();
  const kind = LINK_KINDS.find((it) => it === prefix);
  if (kind) return { kind, target: head.slice(prefix.length + 1).trim(), parts };
  return { kind: "page", target: (head.split("#")[0] ?? "").trim().replace(/\.md$/i, ""), parts };
}

export function writeLink({ kind, target, parts }: PageLink): string {
  return `[[${[kind === "page" ? target : `${kind}: ${target}`, ...parts].join("\\|")}]]`;
}

export function linksIn(text: string): PageLink[] {
  return Array.from(text.matchAll(LINK), ([, inside = ""]) => readLink(inside));
}

export function picturesInText(text: string): string[] {
  return Array.from(text.matchAll(PICTURE), ([, id = ""]) => id);
}

/** The path in a Markdown link's address, unless it has a scheme, as a web address has. */
export function localPath(address: string): string | undefined {
  const path = /^<([^>]*)>/.exec(address.trim())?.[1] ?? address.trim().replace(/ "[^"]*"$/, "");
  if (/^[a-z][a-z\d+.-]*:/i.test(path)) return undefined;
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Turns `[label](Other%20page.md)` into `[[Other page|label]]`. */
export function withBracketLinks(text: string): string {
  return text.replace(MARKDOWN_LINK, (whole, picture: string, label: string, address: string) => {
    const path = localPath(address);
    if (picture || path === undefined) return whole;
    return writeLink({ ...readLink(path.replace(/^(\.{1,2}\/)+/, "")), parts: label ? [label] : [] });
  });
}

export function hasSecrets(text: string): boolean {
  return text.includes("%%") || text.split("\n").some((line) => SECRET_CALLOUT.test(line));
}

/**
 * The text without front matter, anything between `%%` marks, or `> [!secret]` callouts, and with no gap to show where
 * they were. A `%%` that is never closed hides all that follows it.
 */
export function withoutSecrets(text: string): string {
  const open = text
    .replace(FRONT_MATTER, "")
    .split("%%")
    .filter((_, index) => index % 2 === 0);
  const lines: string[] = [];
  let isSecret = false;
  for (const line of open
    .map((part, index) => closeGap(open[index - 1], part))
    .join("")
    .split("\n")) {
    const isBlank = /^[ \t]*$/.test(line);
    isSecret = !isBlank && (isSecret || SECRET_CALLOUT.test(line));
    if (!isSecret && !(isBlank && lines.at(-1) === "")) lines.push(isBlank ? "" : line.trimEnd());
  }
  return lines.join("\n").trim();
}

/** Drops the space or the line break after a secret, if there was one before it too. */
function closeGap(before: string | undefined, after: string): string {
  const isDoubled = before?.endsWith("\n") ? /^[ \n]/.test(after) : before?.endsWith(" ") && after.startsWith(" ");
  return isDoubled ? after.slice(1) : after;
}
