// Choices that another beats or equals in every respect.

import { constant } from "../../formula/check/nodes.ts";
import { shown as traced } from "../../formula/explain/trace.ts";
import { Frame } from "../../formula/run/frame.ts";
import { nameKey } from "../../formula/suggest.ts";
import type { Unrolled } from "../../formula/value.ts";
import type { Purchase } from "../../game/model/building.ts";
import type { EntityType, Traits } from "../../game/model/sheet/entity-type.ts";
import { noTraits } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { fieldsRead } from "../../game/model/sheet/field.ts";
import type { Modifier } from "../../game/model/sheet/modifier.ts";
import { chances } from "../../odds/chances.ts";
import type { Distribution } from "../../odds/solve/distribution.ts";
import { shown, signed } from "../../rulebook/format.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { NO_DICE } from "../../rules/state/instance.ts";
import type { Audit } from "../audit.ts";
import { pathOfType } from "../audit.ts";
import type { Examined, Flaw } from "../finding.ts";
import { allFields, formulasIn, namesSpelled, nodesOf, playFormulas } from "../search/formulas.ts";
import type { Leaning } from "../search/leanings.ts";
import { Leanings, numberIn } from "../search/leanings.ts";
import { orSkip, SearchLimit } from "../search/search-limit.ts";
import { allOf } from "../words.ts";
import { isCheaper } from "./order.ts";

const MOST_PAIRS = 250_000;
/** A number with one of these names is a burden where the rules leave that in doubt, unless play reads it directly. */
const BURDENS = ["weight", "bulk", "price", "cost"];

/** One way in which two things differ. */
interface Difference {
  /** 1 if the first is better in it, -1 if the second is, and 0 if that cannot be told. */
  readonly verdict: Leaning;
  readonly text: string;
}

export function findDominated(audit: Audit): Examined {
  const { game } = audit;
  const skipped: string[] = [];
  const lists = new Set(
    game.vocabulary.character.fields.flatMap(({ holds, hidden, fixed, of }) =>
      holds && !hidden && !fixed && of ? of : [],
    ),
  );
  const choices = [...lists].filter(
    (list) => list !== game.vocabulary.effects && !list.deck && list.entries.length > 1,
  );
  let leanings: Leanings | undefined;
  const flaws = choices.flatMap((list) =>
    orSkip(`Comparing the ${list.about.label.toLowerCase()}`, skipped, () => {
      new SearchLimit(MOST_PAIRS).spend(list.entries.length ** 2);
      leanings ??= new Leanings(audit);
      return new Rivals(audit, list, leanings).flaws();
    }),
  );
  return { flaws: [...flaws, ...dearerPurchases(audit)], skipped };
}

/** Compares the entries of one list. */
class Rivals {
  private readonly things: readonly Instance[];
  private readonly fields: readonly Field[];
  private readonly played: ReadonlySet<Field>;
  private readonly rolls = new Map<string, Distribution | undefined>();

  constructor(
    private readonly audit: Audit,
    private readonly list: EntityType,
    private readonly leanings: Leanings,
  ) {
    const { game } = audit;
    // One that a rule names may be special in ways that its own numbers do not show.
    const named = namesSpelled(
      nodesOf([
        ...playFormulas(audit),
        ...formulasIn([allFields(game).map((it) => it.formula), game.rules, game.purchases]),
      ]),
    );
    this.played = new Set(playFormulas(audit).flatMap(fieldsRead));
    const listed = audit.stock.filter((thing) => thing.entityType === list).slice(-list.entries.length);
    this.things = listed.filter(({ entry, name }) => !entry?.hidden && !named.has(nameKey(name)));
    this.fields = list.fields.filter(
      ({ kind, type, choices }) => kind === "field" && (type.kind !== "text" || choices.length > 0),
    );
  }

  flaws(): Flaw[] {
    const { audit, list, things } = this;
    return things.flatMap((loser, index) => {
      if (!this.isUseful(loser)) return [];
      for (const [place, winner] of things.entries()) {
        const differences = winner === loser ? undefined : this.wins(winner, loser);
        if (!differences || (differences.length === 0 && place > index)) continue;
        const text =
          differences.length > 0
            ? `Nobody has a reason to take “${loser.name}”: “${winner.name}” equals or beats it in every respect, with ${allOf(differences.map((it) => it.text))}.`
            : `“${loser.name}” and “${winner.name}” are the same in every number, so choosing between them changes nothing.`;
        const where = audit.place(...pathOfType(list, audit.game), "entries", loser.name);
        const size = differences.length > 0 ? 0.7 : 0.1;
        return {
          kind: "dominated",
          subjects: [loser.name, winner.name],
          text,
          size,
          place: where,
          command: audit.again("dominated"),
        };
      }
      return [];
    });
  }

  /** A thing that is only carried, such as a rope, has uses that the rules do not know of. */
  private isUseful(thing: Instance): boolean {
    const plain = (field: Field): boolean => thing.entry?.data[field.key] === undefined;
    const isOwn = (thing.entry?.traits.modifiers.length ?? 0) > 0;
    return isOwn || this.fields.some((field) => !plain(field) && this.leaningOf(field) === 1);
  }

  private leaningOf(field: Field): Leaning {
    return this.leanings.of(field.target) || (BURDENS.includes(nameKey(field.key)) && !this.played.has(field) ? -1 : 0);
  }

  /** The ways in which one is better, if it is worse in none. */
  private wins(winner: Instance, loser: Instance): Difference[] | undefined {
    const differences: Difference[] = [];
    for (const field of this.fields) {
      const difference = this.difference(field, winner, loser);
      if (difference && difference.verdict !== 1) return undefined;
      if (difference) differences.push(difference);
    }
    const traits = this.traitDifferences(winner.entry?.traits ?? noTraits(), loser.entry?.traits ?? noTraits());
    return traits.every(({ verdict }) => verdict === 1) ? [...differences, ...traits] : undefined;
  }

  private difference(field: Field, one: Instance, other: Instance): Difference | undefined {
    const [a, b] = [one.get(field), other.get(field)];
    if (traced(a) === traced(b)) return undefined;
    const text = `${field.label.toLowerCase()} ${shown(traced(a))} against ${shown(traced(b))}`;
    const { kind } = field.type;
    const isNumber = (kind === "number" || kind === "flag") && !this.leanings.isForked(field, a, b);
    const order = isNumber
      ? Math.sign(Number(a) - Number(b))
      : kind === "dice"
        ? this.higherDice(a as Unrolled | null, b as Unrolled | null)
        : 0;
    return order === undefined ? undefined : { verdict: (order * this.leaningOf(field)) as Leaning, text };
  }

  /** 1 if the first is at least as likely to reach every total, -1 if the second is, and `undefined` if they are alike. */
  private higherDice(one: Unrolled | null, other: Unrolled | null): Leaning | undefined {
    const [a, b] = [one, other].map((dice) => (dice ? this.rollsOf(dice) : undefined));
    if (!a || !b) return 0;
    const reaches = ({ totals, chances }: Distribution, least: number): number =>
      totals.reduce((sum, total, index) => sum + (total >= least ? (chances[index] ?? 0) : 0), 0);
    const leads = [...new Set([...a.totals, ...b.totals])].map((total) => reaches(a, total) - reaches(b, total));
    const [isEverHigher, isEverLower] = [leads.some((lead) => lead > 1e-12), leads.some((lead) => lead < -1e-12)];
    return isEverHigher || isEverLower ? ((Number(isEverHigher) - Number(isEverLower)) as Leaning) : undefined;
  }

  /** Dice that read their roller differ from one character to the next, and are not compared. */
  private rollsOf({ text, node }: Unrolled): Distribution | undefined {
    if (!this.rolls.has(text)) {
      const rolls = fieldsRead(node).length === 0 ? chances(node, new Frame(NO_DICE, null, [])).total : undefined;
      this.rolls.set(text, rolls && rolls.totals.length <= 1_000 ? rolls : undefined);
    }
    return this.rolls.get(text);
  }

  /** Only modifiers that add a plain number can be weighed. An action is a gain, since nobody has to take it. */
  private traitDifferences(one: Traits, other: Traits): Difference[] {
    const isPlain = ({ stage, amount, dice }: Modifier): boolean =>
      stage === "add" && !dice && numberIn(amount.node) !== undefined;
    const all = [...one.modifiers, ...other.modifiers];
    if (!all.every(isPlain) || one.reactions.length + other.reactions.length + other.actions.length > 0)
      return [{ verdict: 0, text: "" }];
    const keyOf = ({ target, entry, when }: Modifier): string => `${target} ${entry} ${when?.text}`;
    const added = ({ modifiers }: Traits, key: string): number =>
      modifiers.reduce(
        (sum, modifier) => sum + (keyOf(modifier) === key ? (numberIn(modifier.amount.node) ?? 0) : 0),
        0,
      );
    const changes = [...new Map(all.map((modifier) => [keyOf(modifier), modifier]))].flatMap(
      ([key, { target, change }]) => {
        const [a, b] = [added(one, key), added(other, key)];
        const verdict = (Math.sign(a - b) * (this.leanings.of(target) ?? 0)) as Leaning;
        return a === b ? [] : { verdict, text: `${signed(a)} to ${change} against ${signed(b)}` };
      },
    );
    return [...changes, ...one.actions.map(({ label }): Difference => ({ verdict: 1, text: `the action “${label}”` }))];
  }
}

/** A purchase that does just what another does, on the same terms, for more. */
function dearerPurchases(audit: Audit): Flaw[] {
  const { purchases, budgets } = audit.game;
  const effectOf = ({ for: type, sets }: Purchase): string =>
    `${type.key} ${sets.map(({ field, to }) => `${field.key}=${to.text}`).sort()}`;
  const termsOf = ({ when, requires }: Purchase): string[] => [
    ...(when ? [when.text] : []),
    ...requires.map(({ test }) => test.text),
  ];
  const priceOf = ({ costs }: Purchase): number[] =>
    budgets.map(
      (budget) => numberIn(costs.find((cost) => cost.budget === budget)?.amount.node ?? constant(0)) ?? Number.NaN,
    );
  const alike = new Map<string, Purchase[]>();
  for (const purchase of purchases) alike.set(effectOf(purchase), [...(alike.get(effectOf(purchase)) ?? []), purchase]);
  return purchases.flatMap((loser) => {
    const winner = alike
      .get(effectOf(loser))
      ?.find(
        (it) => isCheaper(priceOf(it), priceOf(loser)) && termsOf(it).every((term) => termsOf(loser).includes(term)),
      );
    if (!winner) return [];
    const [low, high] = [winner, loser].map((it) => shown(priceOf(it).reduce((sum, amount) => sum + amount, 0)));
    const text = `Nobody has a reason to buy “${loser.label}”: “${winner.label}” does the same for ${low} against ${high}.`;
    return {
      kind: "dominated",
      subjects: [loser.key, winner.key],
      text,
      size: 0.7,
      place: audit.place("purchases", loser.key),
      command: audit.again("dominated"),
    };
  });
}
