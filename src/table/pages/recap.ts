import type { FightData } from "../../combat/fight-data.ts";
import type { Viewer } from "../log/log.ts";
import { escaped, lineFor } from "../log/log.ts";
import { noteText } from "../log/log-text.ts";
import { mergeText } from "../sheets/merge-text.ts";
import type { JournalEntry, LogNote } from "../state/journal-entry.ts";
import type { Transaction } from "../transaction.ts";
import { thingText } from "../treasure/treasure.ts";
import { newPage } from "./page.ts";

/** A table that has never started a new game night could have years of entries. */
const MOST_ENTRIES = 5000;
const ONLOOKER: Viewer = { id: "", role: "tv" };

const HEADINGS = { fight: "Fights", loot: "Treasure", award: "Levels and awards", shown: "Pages shown" };
type Happened = { readonly topic: keyof typeof HEADINGS; readonly text: string };

/** The current game night in Markdown, or nothing if it was uneventful. It has only what every player saw. */
function recapOf(newestFirst: Iterable<JournalEntry>): string {
  const happened: Happened[] = [];
  const seen = new Map<string, string>();
  for (const entry of tonight(newestFirst)) {
    for (const [id, { name, hidden }] of Object.entries(entry.cast)) {
      if (hidden) seen.delete(id);
      else seen.set(id, name);
    }
    const line = lineFor(entry, ONLOOKER);
    if (!line) continue;
    const { notes, names } = line;
    const fight = endedFight(entry, notes, seen);
    if (fight) happened.push({ topic: "fight", text: escaped(fight) });
    if (entry.topic === "shown") happened.push({ topic: "shown", text: shownIn(notes) });
    else if (entry.topic) {
      const told = notes.filter(({ kind }) => kind === "event" || (kind === "change" && entry.topic === "award"));
      if (told.length > 0)
        happened.push({ topic: entry.topic, text: escaped(told.map((note) => noteText(note, names)).join(". ")) });
    }
  }
  return Object.entries(HEADINGS)
    .flatMap(([topic, heading]) => {
      const items = happened.filter((it) => it.topic === topic).map(({ text }) => `- ${text}`);
      return items.length > 0 ? `## ${heading}\n\n${[...(topic === "shown" ? new Set(items) : items)].join("\n")}` : [];
    })
    .join("\n\n");
}

/** Who fought whom and how it ended, if this entry ends a fight. `seen` names those whom the players know of. */
function endedFight(
  { changes }: JournalEntry,
  notes: readonly LogNote[],
  seen: ReadonlyMap<string, string>,
): string | undefined {
  const end = notes.find((note) => note.kind === "end");
  const fight = changes.find(({ path }) => path[0] === "fights" && path.length === 2)?.before as FightData | undefined;
  if (!end || !fight) return undefined;
  const sides = new Map<string, string[]>();
  for (const [id, { side }] of Object.entries(fight.combatants).sort(([, a], [, b]) => a.listed - b.listed)) {
    const name = seen.get(id);
    if (name !== undefined) sides.set(side, [...(sides.get(side) ?? []), name]);
  }
  const [first = "Someone", ...others] = [...sides.values()].map(rollCall);
  const round = notes.findLast((note) => note.kind === "round")?.round ?? fight.round;
  const result = end.winner === null ? "It ended" : `${end.winner} won`;
  return `${first} fought${others.map((side) => ` ${side}`).join(";")}. ${result}${round > 0 ? ` in round ${round}` : ""}`;
}

/** Creatures that are alike are numbered at the table, and counted here. */
function rollCall(names: readonly string[]): string {
  const kindOf = (name: string): string => name.replace(/ \d+$/, "");
  const counted = names.map((name) => {
    const count = names.filter((other) => kindOf(other) === kindOf(name)).length;
    return count > 1 ? thingText(kindOf(name), count) : name;
  });
  return new Intl.ListFormat("en").format(new Set(counted));
}

/** The sentence of `page.show` has the title as its second word. */
function shownIn([note]: readonly LogNote[]): string {
  return `[[${note?.kind === "event" ? note.words[1] : ""}]]`;
}

/** The entries since the night began, oldest first, without those that were undone. */
function tonight(newestFirst: Iterable<JournalEntry>): JournalEntry[] {
  const entries: JournalEntry[] = [];
  const stands = new Map<string, boolean>();
  let left = MOST_ENTRIES;
  for (const entry of newestFirst) {
    if (left-- === 0) break;
    const retraced = entry.undoes ?? entry.redoes;
    if (retraced !== undefined) stands.set(retraced, stands.get(retraced) ?? entry.redoes !== undefined);
    else if (stands.get(entry.id) === false) continue;
    else if (entry.changes.some(({ path }) => path[0] === "night")) break;
    else entries.push(entry);
  }
  return entries.reverse();
}

/** Writes the night's recap as a page of the GM's. What the GM has made of an earlier one is kept. Gives its id. */
export function writeRecap(transaction: Transaction): string | undefined {
  const { night, pages } = transaction.state;
  const text = recapOf(transaction.env.earlier?.() ?? []);
  if (text === "") return undefined;
  const [id, page] = Object.entries(pages).find(([, it]) => it.night?.number === night) ?? [];
  const written = { number: night, text };
  if (id === undefined || !page?.night)
    return transaction.create("pages", { ...newPage(`Game night ${night}`, text, "Recaps"), night: written });
  transaction.assign(["pages", id], { text: mergeText(page.night.text, page.text, text), night: written });
  transaction.created.push(id);
  return id;
}
