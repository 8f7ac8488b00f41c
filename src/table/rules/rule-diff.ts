/** Which rules differ between two versions of a game, by the names that the rulebook gives them. */
import { nameKey } from "../../formula/suggest.ts";
import { type Doc, dataOf, type Pair } from "../../game/document/doc.ts";
import { linesOf, withoutKeys } from "../../game/document/merge.ts";
import { pairOf } from "../../game/load/restate.ts";
import { labelOf } from "../../game/model/about.ts";
import type { Game } from "../../game/model/game.ts";

export interface RuleDifference {
  /** Such as "Threshold (table)". */
  readonly name: string;
  readonly how: "changed" | "new" | "removed";
  /** Of a changed rule, such as "cost: 15 → 13". */
  readonly details: readonly string[];
}

/** Sections that hold named rules, with the word for one. */
const SECTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    principles: "principle",
    chapters: "chapter",
    options: "option",
    tables: "table",
    groups: "group",
    lists: "list",
    fields: "field",
    values: "value",
    tracks: "track",
    modifiers: "modifier",
    reactions: "reaction",
    actions: "action",
    dice: "die",
    checks: "check",
    effects: "effect",
    events: "event",
    procedures: "procedure",
    methods: "method",
    budgets: "budget",
    purchases: "purchase",
    rules: "rule",
    characters: "character",
    creatures: "creature",
    encounters: "encounter",
  }),
);
/** Rules that stand alone at the top of a file. */
const SINGLE = ["initiative", "roles", "unit"];
/** Keys that add nothing to the name of a line beneath them. */
const UNSPOKEN = ["rows", "formula"];
const LONGEST_SHOWN = 60;

interface Named {
  readonly name: string;
  readonly doc: Doc;
}

export function ruleDifferences(before: Game, after: Game): RuleDifference[] {
  const [was, now] = [rulesOf(before), rulesOf(after)];
  const differing = [...now].flatMap(([place, { name, doc }]): RuleDifference[] => {
    const old = was.get(place);
    if (!old) return [{ name, how: "new", details: [] }];
    const details = differences(old.doc, doc);
    return details.length > 0 ? [{ name, how: "changed", details }] : [];
  });
  const removed = [...was].filter(([place]) => !now.has(place));
  return [...differing, ...removed.map(([, { name }]): RuleDifference => ({ name, how: "removed", details: [] }))];
}

/** The lines in which two versions of one rule differ. Whose rule it is does not count. */
export function differences(before: Doc | undefined, after: Doc | undefined, path: readonly string[] = []): string[] {
  if (before?.kind === "map" && after?.kind === "text") {
    return differences(pairOf(before, "formula")?.value ?? { kind: "list", items: [before] }, after, path);
  }
  if (before?.kind === "text" && before.text !== "" && after?.kind === "map") {
    return differences(before, pairOf(after, "formula")?.value ?? { kind: "list", items: [after] }, path);
  }
  if (before?.kind === "map" || after?.kind === "map") {
    const [was, now] = [linesOf(before), linesOf(after)];
    return [...new Map([...was, ...now])].flatMap(([place, { key }]) =>
      place === "origin" ? [] : differences(was.get(place)?.value, now.get(place)?.value, [...path, key]),
    );
  }
  if (JSON.stringify(before && dataOf(before)) === JSON.stringify(after && dataOf(after))) return [];
  const line = path
    .filter((key) => !UNSPOKEN.includes(nameKey(key)))
    .join(" ")
    .replaceAll("_", " ");
  const [from, to] = [briefly(before), briefly(after)];
  if (from === undefined || to === undefined) return [line ? `different ${line}` : "rewritten"];
  return [`${line ? `${line}: ` : ""}${from} → ${to}`];
}

function briefly(doc: Doc | undefined): string | undefined {
  const items = doc?.kind === "list" ? doc.items : doc ? [doc] : [];
  const texts = items.flatMap((item) => (item.kind === "text" ? item.text : []));
  const text = texts.join(", ") || "none";
  return texts.length === items.length && text.length <= LONGEST_SHOWN ? text : undefined;
}

/** By their place in the file. An entry is a rule of its own, apart from its group or list. */
function rulesOf({ doc, vocabulary }: Game): Map<string, Named> {
  const rules = new Map<string, Named>();
  const add = (place: string, { key, value }: Pair, kind: string): void => {
    const label = pairOf(value, "label")?.value;
    rules.set(place, { name: `${label?.kind === "text" ? label.text : labelOf(key)} (${kind})`, doc: value });
  };
  for (const [section, { key, value }] of linesOf(doc)) {
    if (SINGLE.includes(section)) rules.set(section, { name: labelOf(key), doc: value });
    const kind = SECTIONS.get(section);
    if (kind === undefined) continue;
    for (const [name, rule] of linesOf(value)) {
      const entityType = kind === "group" || kind === "list" ? vocabulary.entityType(rule.key) : undefined;
      add(`${section}/${name}`, entityType ? { ...rule, value: withoutKeys(rule.value, ["entries"]) } : rule, kind);
      if (!entityType) continue;
      for (const [entry, pair] of linesOf(linesOf(rule.value).get("entries")?.value)) {
        add(`${section}/${name}/${entry}`, pair, entityType.one);
      }
    }
  }
  return rules;
}
