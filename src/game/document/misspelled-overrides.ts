import { either, isSlip, nameKey, nearest, unknown } from "../../formula/suggest.ts";
import type { Doc, Pair } from "./doc.ts";
import { isRemoval, rowsOf, spelledOut } from "./merge.ts";
import type { Problems } from "./problem.ts";

/** Sections where a typo would silently add a rule, each with what proves a name is new: a use, or a label. */
const RULES: ReadonlyMap<string, { readonly use: boolean; readonly label: boolean }> = new Map([
  ...sections("options tables fields values tracks dice checks inputs flags", { use: true, label: true }),
  ...sections("actions events procedures budgets sheets", { use: true, label: true }),
  ...sections("modifiers reactions methods purchases rules", { use: false, label: true }),
  ...sections("let roll pools", { use: true, label: false }),
]);

/** Sections of content, in which two names may well be alike. */
const CONTENT = new Set("entries rows choices outcomes effects principles characters creatures encounters".split(" "));

/** Pairs of names that are compared before the search for slips gives up, so that a huge file still loads quickly. */
const MOST_COMPARED = 200_000;

/** Notes the changes that seem meant for something of the game that they extend, and miss it. */
export function noteMisspelledOverrides(game: Doc, changes: Doc, problems: Problems): void {
  const written = textsIn(changes).map((text) => `_${wordsOf(text)}_`);
  const isMentioned = (key: string): boolean => written.some((text) => text.includes(`_${wordsOf(key)}_`));
  let comparisons = 0;

  const noteNew = (pair: Pair, inherited: readonly Pair[], section: string): void => {
    const { key, at, value } = pair;
    const keys = inherited.map((each) => each.key);
    if (isRemoval(value) || (section === "options" && value.kind === "text" && nearest(key, keys))) {
      problems.add(
        `the game that this extends has ${unknown(section === "options" ? "option" : "rule", key, keys)}`,
        at,
      );
      return;
    }
    const meant = inherited.find((each) => isSlip(key, each.key) || isSlip(key, labelIn(each) ?? ""));
    if (!meant || labelIn(pair) !== undefined) return;
    const doubt = `the game that this extends has no '${key}'; did you mean ${meant.key}?`;
    const signs = RULES.get(section);
    const mends = [...(signs?.use ? ["use it somewhere"] : []), ...(signs?.label ? ["give it a 'label:'"] : [])];
    if (!signs) problems.warn(doubt, at);
    else if (!(signs.use && isMentioned(key))) problems.add(`${doubt} If it is new, ${either(mends)}`, at);
  };

  const compare = (old: Doc, changed: Doc, section: string): void => {
    if (old.kind !== "map" || changed.kind !== "map") return;
    const known = new Map(old.pairs.map((pair) => [nameKey(pair.key), spelledOut(pair).value]));
    for (const pair of changed.pairs.map(spelledOut)) {
      const before = known.get(nameKey(pair.key));
      if (before && section === "tables") compare(rowsOf(before), rowsOf(pair.value), "rows");
      else if (before) compare(before, pair.value, nameKey(pair.key));
      else if (RULES.has(section) || CONTENT.has(section) || isRemoval(pair.value)) {
        comparisons += old.pairs.length + written.length;
        if (comparisons <= MOST_COMPARED || isRemoval(pair.value)) noteNew(pair, old.pairs, section);
      }
    }
  };
  compare(game, changes, "");
}

function sections<T>(names: string, each: T): [string, T][] {
  return names.split(" ").map((name) => [name, each]);
}

function labelIn({ value }: Pair): string | undefined {
  const label = value.kind === "map" ? value.pairs.find(({ key }) => nameKey(key) === "label")?.value : undefined;
  return label?.kind === "text" ? label.text : undefined;
}

/** All that could name a rule: formulas, steps and the tracks of a cost, but not prose. */
function textsIn(doc: Doc): string[] {
  if (doc.kind === "text") return [doc.text];
  if (doc.kind === "list") return doc.items.flatMap(textsIn);
  return doc.pairs.flatMap(({ key, value }) => {
    if (
      ["name", "text", "label", "credit", "site", "chapters", "principles", "examples", "intended"].includes(
        nameKey(key),
      )
    )
      return [];
    const costs = nameKey(key) === "cost" && value.kind === "map" ? value.pairs.map((cost) => cost.key) : [];
    return [...costs, ...textsIn(value)];
  });
}

function wordsOf(text: string): string {
  return nameKey(text).replace(/[^\p{L}\p{N}]+/gu, "_");
}
