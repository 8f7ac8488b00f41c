/** What a rule keeps of the one that it replaces, and whose rule it is afterward. */
import { nameKey } from "../../formula/suggest.ts";
import { type Doc, dataOf, type Pair } from "../document/doc.ts";

/** For each section whose rules have a short form, such as `defense: 12`, the key that it stands for. */
const MAIN_KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    principles: "text",
    fields: "type",
    inputs: "type",
    values: "formula",
    tracks: "max",
    dice: "roll",
    flags: "when",
    outcomes: "when",
    pools: "dice",
    budgets: "total",
    rules: "require",
  }),
);
/** Sections whose short form is only one part of a rule, which keeps its other keys, such as `resets` or `steps`. */
const PARTIAL = ["tracks", "budgets", "outcomes", "pools"];
/** Sections that hold sheets, whose keys are the game's own names. */
const CAST = ["characters", "creatures", "encounters", "examples"];
/** Keys that say how a rule is named and shown. They change no number. */
const WORDING = ["label", "text", "origin", "hidden", "aliases", "unit", "signed", "show", "tell"];
const COSMETIC = ["label", "origin", "hidden", "aliases"];

/** The key that a short form at this path stands for, if one may stand there. */
function mainKeyAt(path: readonly string[]): string | undefined {
  if (path.length === 1) return path[0] === "initiative" ? "roll" : undefined;
  return CAST.includes(path[0] ?? "") || path.includes("entries") ? undefined : MAIN_KEYS.get(path.at(-2) ?? "");
}

/** Merges rules when one is a short form. A short change keeps the old wording; new wording keeps the old formula. */
export function restateShort(old: Doc, change: Doc, path: readonly string[]): Doc {
  const main = mainKeyAt(path);
  if (main === undefined) return change;
  if (change.kind === "text" && old.kind === "map") {
    const isPartial = PARTIAL.includes(path.at(-2) ?? "");
    return withKept(old, under(main, change), (key) => isPartial || WORDING.includes(key));
  }
  const onlyWords = change.kind === "map" && change.pairs.every(({ key }) => WORDING.includes(nameKey(key)));
  if (!onlyWords || old.kind !== "text" || old.text === "" || pairOf(change, main)) return change;
  return { ...change, pairs: [{ key: main, at: old.at, value: old }, ...change.pairs] };
}

function withKept(old: Doc, rule: Doc, keeps: (key: string) => boolean): Doc {
  if (old.kind !== "map" || rule.kind !== "map") return rule;
  const kept = old.pairs.filter(({ key }) => keeps(nameKey(key)) && !pairOf(rule, key));
  return { ...rule, pairs: [...kept, ...rule.pairs] };
}

/** A rule that is changed in substance gets the origin `added`, unless the change gives one. */
export function withOrigin(old: Doc, change: Doc, merged: Doc, path: readonly string[]): Doc {
  const origin = pairOf(merged, "origin");
  if (!origin || pairOf(change, "origin") || merged.kind !== "map") return merged;
  // Changing an option's default does not change its origin, since the original game offered that choice.
  const aside = [...COSMETIC, path[0] === "options" ? "default" : "entries"];
  if (substanceOf(old, aside) === substanceOf(merged, aside)) return merged;
  const added: Pair = { ...origin, value: { kind: "text", text: "added", at: change.at } };
  return { ...merged, pairs: merged.pairs.map((pair) => (pair === origin ? added : pair)) };
}

/** A rule as text to compare. A part that has its own origin is left out, since a change to it is marked there. */
function substanceOf(doc: Doc, aside: readonly string[]): string {
  if (doc.kind !== "map") return JSON.stringify(dataOf(doc));
  const own = doc.pairs.filter(({ key, value }) => !aside.includes(nameKey(key)) && !pairOf(value, "origin"));
  const parts = own.map(({ key, value }) => `${nameKey(key)}: ${substanceOf(value, ["label"])}`);
  return `{${parts.sort().join()}}`;
}

export function pairOf(doc: Doc | undefined, key: string): Pair | undefined {
  return doc?.kind === "map" ? doc.pairs.find((pair) => nameKey(pair.key) === nameKey(key)) : undefined;
}

export function under(key: string, value: Doc): Doc {
  return { kind: "map", pairs: [{ key, at: value.at, value }] };
}
