import type { LogPage } from "../protocol/messages.ts";
import { type JournalEntry, type LogLine, type LogNote, SOMETHING } from "../state/journal-entry.ts";
import type { Role } from "../state/state.ts";
import { blinded, redacted } from "../visibility/redact.ts";
import { lineText, outline } from "./log-text.ts";

export interface Viewer {
  readonly id: string;
  readonly role: Role;
}

export const PAGE = 50;

const playersLines = new WeakMap<JournalEntry, LogLine | undefined>();

/** What a seat may read of an entry, if anything. */
export function lineFor(entry: JournalEntry, viewer: Viewer): LogLine | undefined {
  if (viewer.role === "gm") return lineOf(entry, entry.notes);
  if (entry.readers && !entry.readers.includes(viewer.id)) return undefined;
  if (!playersLines.has(entry)) {
    const notes = entry.cover ?? entry.notes;
    playersLines.set(entry, lineOf(entry, redacted(entry.audience === "blind" ? blinded(notes) : notes, entry.cast)));
  }
  return playersLines.get(entry);
}

function lineOf(entry: JournalEntry, notes: readonly LogNote[]): LogLine | undefined {
  if (notes.every((note) => note.kind === "anyway")) return undefined;
  const { id, at, seat, by, audience, typed, undoes, redoes } = entry;
  const names = Object.fromEntries(
    [...actorsIn(notes)].map((actor) => [actor, actor === SOMETHING ? "Something" : (entry.cast[actor]?.name ?? "")]),
  );
  const marks = { ...(audience && { audience }), ...(typed && { typed }), ...(undoes && { undoes }) };
  return { id, at, seat, by, notes, names, ...marks, ...(redoes && { redoes }) };
}

const NAMING = new Set(["actor", "actors", "target", "owner"]);

/** The id of everyone who is named, or whose number is used, anywhere in some notes. */
export function actorsIn(part: object, found = new Set<string>()): Set<string> {
  for (const [key, value] of Object.entries(part)) {
    if (NAMING.has(key)) for (const id of [value ?? []].flat()) found.add(id);
    else if (typeof value === "object" && value !== null) actorsIn(value, found);
  }
  return found;
}

/** Reads no further than it must. A search sees only what the reader may. */
export function logPage(
  newestFirst: Iterable<JournalEntry>,
  viewer: Viewer,
  { size = PAGE, search = "" }: { size?: number; search?: string } = {},
): LogPage {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const lines: LogLine[] = [];
  for (const entry of newestFirst) {
    const line = lineFor(entry, viewer);
    if (!line || !mentions(line, words)) continue;
    if (lines.length === size) return { lines: lines.reverse(), more: true };
    lines.push(line);
  }
  return { lines: lines.reverse(), more: false };
}

function mentions(line: LogLine, words: readonly string[]): boolean {
  if (words.length === 0) return true;
  const text = `${line.by} ${lineText(line)}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

/** A piece for each entry, empty where the reader sees nothing, so that the caller can pause between them. */
export function* logMarkdown(title: string, oldestFirst: Iterable<JournalEntry>, viewer: Viewer): Generator<string> {
  yield `# ${escaped(title)}\n`;
  let lastDay = "";
  for (const entry of oldestFirst) {
    const line = lineFor(entry, viewer);
    const [day = "", time = ""] = new Date(entry.at).toISOString().split("T");
    const heading = line && day !== lastDay ? `\n## ${day} (UTC)\n\n` : "";
    if (line) lastDay = day;
    yield line ? heading + markdownOf(line, time.slice(0, 5)) : "";
  }
}

function markdownOf(line: LogLine, time: string): string {
  return outline(line)
    .map(({ depth, text }, index) => {
      const lead = index === 0 ? `- ${time} **${escaped(line.by)}**: ` : `${"  ".repeat(Math.max(depth, 1))}- `;
      return `${lead}${escaped(text)}\n`;
    })
    .join("");
}

/** Users' text stays text: no links, pictures, HTML, headings or lists come of it. */
export function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>&|~#$@%]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
}
