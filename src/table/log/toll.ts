import type { LogNote } from "../state/journal-entry.ts";

type Change = Extract<LogNote, { kind: "change" }>;

/** What a folded turn did to those whom it struck: each number once, from its first value to its last. */
export function tollOf({ words, notes }: Extract<LogNote, { kind: "group" }>): Change[] {
  // The first word names whoever acted.
  const struck = words.slice(1).flatMap((word) => (typeof word === "object" && "actor" in word ? word.actor : []));
  const toll = new Map<string, Change>();
  function add(note: LogNote): void {
    if ("notes" in note) note.notes.forEach(add);
    if (note.kind !== "change" || !struck.includes(note.actor)) return;
    const key = `${note.actor}/${note.label}`;
    toll.set(key, { ...(toll.get(key) ?? note), to: note.to });
  }
  notes.forEach(add);
  return [...toll.values()].filter(({ from, to }) => from !== to);
}
