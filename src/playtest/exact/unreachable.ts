// Outcomes, flags, rows and purchases that no legal character can reach. The search allows more than the rules do, so
// it may miss one, but what it finds is certain.

import { impossibleOutcomes } from "../../examples/dead-ends.ts";
import type { Node } from "../../formula/check/tree.ts";
import { walk } from "../../formula/check/walk.ts";
import { keysOf } from "../../formula/suggest.ts";
import type { LookupTable } from "../../formula/value.ts";
import type { DocCursor } from "../../game/document/doc-cursor.ts";
import { freeScope } from "../../game/load/game.ts";
import type { Purchase } from "../../game/model/building.ts";
import type { CheckStep } from "../../game/model/play/step.ts";
import { shown } from "../../rulebook/format.ts";
import type { Audit } from "../audit.ts";
import type { Examined, Flaw } from "../finding.ts";
import { allFields, allScripts, formulasIn, playFormulas } from "../search/formulas.ts";
import { LegalValues } from "../search/legal-values.ts";
import type { Possible } from "../search/possible.ts";
import { ANYTHING, canBe, canLieIn, present, union } from "../search/possible.ts";
import { isModifier, reckonCheck, reckonScript, scriptOf } from "../search/reckon-steps.ts";
import type { Locals } from "../search/reckoner.ts";
import { rowsFor } from "../search/reckoner.ts";
import { orSkip, SearchLimit } from "../search/search-limit.ts";
import type { Barrier } from "../search/shopping.ts";
import { allOf } from "../words.ts";

const MOST_STEPS = 400_000;
/** How many falls of the dice one check is split into. */
const MOST_CASES = 3_000;

export function findUnreachable(audit: Audit): Examined {
  const skipped: string[] = [];
  const flaws = orSkip("What no character can reach", skipped, () => unreachableIn(audit.unfolded));
  return { flaws, skipped };
}

function unreachableIn(audit: Audit): Flaw[] {
  const legal = new LegalValues(audit, new SearchLimit(MOST_STEPS));
  const rows = deadRows(audit, legal);
  return [...deadResults(audit, legal), ...rows, ...deadPurchases(audit, legal)];
}

function flaw(audit: Audit, subjects: readonly string[], text: string, size: number, path: readonly string[]): Flaw {
  return {
    kind: "unreachable",
    subjects,
    text,
    size,
    place: audit.place(...path),
    command: audit.again("unreachable"),
  };
}

function deadResults(audit: Audit, { reckoner }: LegalValues): Flaw[] {
  const { game } = audit;
  const flagsOf = (cursor: DocCursor): string[] => keysOf(cursor.get("flags").pairs());
  const unmet = new Map(
    game.checks.map((check) => [
      check.key,
      { outcomes: new Set(check.outcomes), flags: new Set(flagsOf(check.cursor)) },
    ]),
  );
  const [raised, totals] = [new Set<string>(), new Map<string, Possible>()];
  const dice = game.vocabulary.dice.pairs().filter((die) => die.isMap);
  const hasOpenDie = (): boolean => dice.flatMap(flagsOf).some((name) => !raised.has(name));
  const roll = (step: CheckStep, locals: Locals): void => {
    const left = unmet.get(step.rule.key);
    if (!left || (left.outcomes.size + left.flags.size === 0 && !hasOpenDie())) return;
    const [outcome, total] = [step.outcome?.node, step.actor.total.node].map((it) =>
      it?.kind === "local" ? it.index : -1,
    );
    reckoner.witness = {
      flag: ({ name }) => [raised.add(name), left.flags.delete(name)],
      named(index, value) {
        if (index === total) totals.set(step.rule.key, union([value, totals.get(step.rule.key) ?? value]));
        for (const name of index === outcome ? left.outcomes : []) if (canBe(value, name)) left.outcomes.delete(name);
      },
    };
    reckoner.cases = MOST_CASES;
    reckonCheck(reckoner, step, locals);
    [reckoner.cases, reckoner.witness] = [1, {}];
  };
  for (const script of allScripts(audit)) reckonScript(reckoner, script, roll);
  for (const die of dice) {
    reckoner.witness = { flag: ({ name }) => raised.add(name) };
    if (hasOpenDie())
      reckoner.of(game.vocabulary.diceNames.find(die.key, freeScope(game), 0) as Node, game.vocabulary.character);
  }

  const results = game.checks.flatMap((check) => {
    const { key, label, cursor } = check;
    const { low, high } = totals.get(key) ?? ANYTHING;
    const whose = game.creatures.length > 0 ? " for characters and creatures" : "";
    const range = Number.isFinite(high - low) ? `, whose total runs from ${shown(low)} to ${shown(high)}${whose}` : "";
    const unaided = check.inputs.some((input) => isModifier(input, scriptOf(check)))
      ? ", unless a modifier is added"
      : "";
    const shadowed = impossibleOutcomes(game, check);
    const outcomes = check.outcomes.filter((name) => shadowed.includes(name) || unmet.get(key)?.outcomes.has(name));
    const flags = flagsOf(cursor).filter((name) => unmet.get(key)?.flags.has(name));
    const say = (name: string, verb: string, section: string): Flaw => {
      const why = shadowed.includes(name)
        ? ": the dice cannot meet its condition, or an outcome above it always comes first"
        : unaided;
      const text = `No legal character can ${verb} “${name}” on the check “${label}”${range}${why}.`;
      return flaw(audit, [name, key], text, 0.8, ["checks", key, section, name]);
    };
    return [
      ...outcomes.map((name) => say(name, "get the outcome", "outcomes")),
      ...flags.map((name) => say(name, "raise the flag", "flags")),
    ];
  });
  const dieFlags = dice.flatMap((die) =>
    flagsOf(die)
      .filter((name) => !raised.has(name))
      .map((name) => {
        const text = `No legal character can raise the flag “${name}” on the die “${die.key}”.`;
        return flaw(audit, [name, die.key], text, 0.8, ["dice", die.key, "flags", name]);
      }),
  );
  return [...results, ...dieFlags];
}

function deadRows(audit: Audit, legal: LegalValues): Flaw[] {
  const { game } = audit;
  const { tables, randomTables, character } = game.vocabulary;
  const { reckoner } = legal;
  const keys = new Map<LookupTable, Possible[]>();
  const lookup = (table: LookupTable, key: Possible): void => void keys.set(table, [...(keys.get(table) ?? []), key]);
  if (tables.size > 0) {
    reckoner.witness = { lookup };
    const scripts = allScripts(audit);
    for (const script of scripts) reckonScript(reckoner, script, (step, locals) => reckonCheck(reckoner, step, locals));
    const inScripts = new Set(formulasIn(scripts.map(({ steps }) => steps)));
    const others = [...playFormulas(audit), ...formulasIn([game.methods, game.budgets, game.purchases, game.rules])];
    for (const node of others)
      if (!inScripts.has(node) && looksUp(node)) reckoner.value(node, new Map([[0, present()]]));
    for (const field of allFields(game)) {
      if (field.formula && looksUp(field.formula.node)) reckoner.of(field.formula.node, field.entityType);
      if (field.bands) lookup(field.bands, legal.read(field, {}, false));
    }
    reckoner.witness = {};
  }
  const looked = [...tables.values()].flatMap((table) => {
    const used = keys.get(table);
    const reached = new Set(used?.flatMap((key) => rowsFor(table, key)));
    const dead = table.rows.filter((row) => !reached.has(row));
    const rows = dead.map(({ key, result }) => ({ key, words: typeof result === "string" ? result : "" }));
    return used ? { table: table.about, key: union(used), rows, isRolled: false } : [];
  });
  const rolled = randomTables.flatMap((table) => {
    const key = table.roll ? reckoner.of(table.roll.node, character) : ANYTHING;
    const dead = table.rows.filter(({ range, weight }) => (range ? !canLieIn(key, range) : weight === 0));
    return {
      table,
      key,
      rows: dead.map((row) => ({ key: row.key, words: row.results[0]?.written ?? "" })),
      isRolled: true,
    };
  });
  return [...looked, ...rolled].flatMap(({ table, key: { low, high }, rows, isRolled }) => {
    const names = rows.map(({ key }) => key);
    const range = Number.isFinite(high - low)
      ? `, which is only ${isRolled ? "rolled" : "looked up"} from ${shown(low)} to ${shown(high)}`
      : "";
    const listed = `${names.length === 1 ? "row" : "rows"} ${allOf(names.map((name) => `“${name}”`))}`;
    const text = `No legal character can reach ${listed} of the table “${table.label}”${range}.`;
    const subjects = [table.key, ...names, ...rows.map(({ words }) => words).filter(Boolean)];
    return rows.length > 0
      ? flaw(audit, subjects, text, isRolled ? 0.7 : 0.3, ["tables", table.key, "rows", names[0] ?? ""])
      : [];
  });
}

function looksUp(node: Node): boolean {
  return walk(node).some(({ kind }) => kind === "lookup");
}

function deadPurchases(audit: Audit, legal: LegalValues): Flaw[] {
  const types = new Set(audit.game.purchases.map((purchase) => purchase.for));
  return [...types]
    .flatMap((type) => [...(legal.shopping(type)?.barred ?? [])])
    .map(([purchase, barrier]) => {
      const text = `No legal character can make the purchase “${purchase.label}”: ${reasonFor(purchase, barrier)}.`;
      return flaw(audit, [purchase.key], text, 0.8, ["purchases", purchase.key]);
    });
}

function reasonFor({ when }: Purchase, barrier: Barrier): string {
  if (barrier.kind === "offer") return `it is offered only when “${when?.text}”, which never holds`;
  if (barrier.kind === "requirement") return `it requires “${barrier.requirement.test.text}”, which never holds`;
  const { budget, price, most } = barrier;
  return `it takes at least ${shown(price)} ${budget.label.toLowerCase()} in all, and nobody has more than ${shown(most)}`;
}
