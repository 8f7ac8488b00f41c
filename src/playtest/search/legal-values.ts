import { boughtFields } from "../../character/points/purchase.ts";
import type { Value } from "../../formula/value.ts";
import type { Method } from "../../game/model/building.ts";
import type { EntityType, Traits } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { fieldsRead } from "../../game/model/sheet/field.ts";
import type { Modifier } from "../../game/model/sheet/modifier.ts";
import { STAGES } from "../../game/model/sheet/modifier.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import type { Audit } from "../audit.ts";
import { allFields, fieldsWritten } from "./formulas.ts";
import type { KnownThing, Possible } from "./possible.ts";
import {
  ANYTHING,
  anyOfType,
  applyOperator,
  canBe,
  oneOf,
  present,
  rising,
  spanOf,
  union,
  wholeNumbers,
} from "./possible.ts";
import type { FieldSource } from "./reckoner.ts";
import { Reckoner } from "./reckoner.ts";
import type { SearchLimit } from "./search-limit.ts";
import type { Shopping } from "./shopping.ts";
import { shop } from "./shopping.ts";

/** How far from its default a number's bounds are looked for among the rules. */
const FARTHEST = 200;

/** All that each field may hold, on any legal character however far advanced, and on the game's own creatures. */
export class LegalValues implements FieldSource {
  readonly reckoner: Reckoner;

  private readonly known = new Map<string, Possible>();
  private readonly shopped = new Map<EntityType, Shopping | undefined>();
  private readonly written: ReadonlySet<Field>;
  private readonly blank: Actor;
  /** Each modifier, with the type of what gives it and how many of those one character can have. */
  private readonly modifiers: readonly { modifier: Modifier; source: EntityType; most: number }[];

  constructor(
    private readonly audit: Audit,
    private readonly limit: SearchLimit,
  ) {
    this.reckoner = new Reckoner(this, limit);
    this.written = fieldsWritten(audit);
    this.blank = loadActor(audit.game, "", {});
    this.modifiers = modifierSources(audit);
  }

  read(field: Field, of: KnownThing, isBase: boolean): Possible {
    const pinned = of.pinned?.get(field);
    const base = pinned ?? this.remembered(`${field.target} ${of.entry}`, field, () => this.base(field, of.entry));
    if (isBase || field.type.kind !== "number") return base;
    if (pinned) return this.modified(field.target, base, of.entry);
    return this.remembered(`${field.target} ${of.entry} modified`, field, () =>
      this.modified(field.target, base, of.entry),
    );
  }

  modified(target: number, value: Possible, entry?: string): Possible {
    const changes = this.modifiers.filter(
      ({ modifier }) => modifier.target === target && (modifier.entry ?? entry) === (entry ?? modifier.entry),
    );
    return changes.reduce((before, { modifier, source, most }, index) => {
      const { stage, amount, stacks, round, dice } = modifier;
      const by = this.remembered(`${target} ${entry} modifier ${index}`, undefined, () =>
        this.reckoner.of((dice ?? amount).node, source),
      );
      const times = stacks ? most : 1;
      if (stage === "set" || stage === "min" || stage === "max") return union([before, by]);
      if (stage === "add")
        return applyOperator(
          "+",
          before,
          times > 1 ? applyOperator("*", by, spanOf(0, times)) : union([by, oneOf([0])]),
        );
      const scaled = times > 1 ? ANYTHING : applyOperator(stage === "divide" ? "/" : "*", before, by);
      return union([before, round ? rising(scaled, round === "up" ? Math.ceil : Math.floor) : scaled]);
    }, value);
  }

  /** What purchases can make of one type. It is `undefined` while that is being worked out. */
  shopping(type: EntityType): Shopping | undefined {
    if (!this.shopped.has(type)) {
      this.shopped.set(type, undefined);
      const starts = new Map(boughtFields(this.audit.game, type).map((field) => [field, this.start(field, undefined)]));
      this.shopped.set(type, shop(this.audit.game, type, starts, this.reckoner, this.limit));
    }
    return this.shopped.get(type);
  }

  /** The whole numbers that a field's bounds and the rules allow, if those stop it at both ends. */
  allowed(field: Field): Possible {
    const { entityType, min, max } = field;
    const bound = (inner: Field | undefined): Possible => (inner ? this.read(inner, {}, true) : ANYTHING);
    const [low, high] = [bound(min).low, bound(max).high];
    const rules = this.audit.game.rules.filter(
      (rule) => !rule.warn && rule.for === entityType && fieldsRead(rule.test.node).includes(field),
    );
    const isLegal = (value: number): boolean =>
      value >= low &&
      value <= high &&
      rules.every(({ test }) =>
        canBe(this.reckoner.of(test.node, entityType, { pinned: new Map([[field, oneOf([value])]]) }), true),
      );
    if (rules.length === 0) return wholeNumbers(low, high);
    const legal = Array.from({ length: 2 * FARTHEST + 1 }, (_, step) => step - FARTHEST).filter(isLegal);
    const [least = low, most = high] = [legal[0], legal.at(-1)];
    return least > -FARTHEST && most < FARTHEST && legal.length > 0
      ? oneOf(legal)
      : spanOf(least > -FARTHEST ? least : low, most < FARTHEST ? most : high);
  }

  /** A value that is asked for while it is being worked out may be anything. */
  private remembered(key: string, field: Field | undefined, work: () => Possible): Possible {
    if (!this.known.has(key)) {
      this.limit.spend();
      this.known.set(key, field ? anyOfType(field.type) : ANYTHING);
      this.known.set(key, work());
    }
    return this.known.get(key) as Possible;
  }

  private base(field: Field, entry: string | undefined): Possible {
    const { type, kind, entityType, formula } = field;
    if (type.kind === "subject" && kind === "inner" && field.of) return present({ entry: field.label });
    if (field.outside || (type.kind !== "number" && type.kind !== "flag")) {
      if (formula) this.reckoner.of(formula.node, entityType, { entry });
      return type.kind === "text" && type.choices ? oneOf([...type.choices, ""]) : anyOfType(type);
    }
    if (kind === "track") return spanOf(this.end(field.min, entry).low, this.end(field.max, entry).high);
    if (this.written.has(field) || field.passing || entityType === this.audit.game.vocabulary.effects)
      return anyOfType(type);
    const stated = this.stated(field, entry);
    if (kind !== "field")
      return union([formula ? this.reckoner.of(formula.node, entityType, { entry }) : anyOfType(type), ...stated]);
    if (!boughtFields(this.audit.game, entityType).includes(field)) return union([this.start(field, entry), ...stated]);
    const bought = this.shopping(entityType)?.values.get(field) ?? anyOfType(type);
    return union([bought.values || type.kind === "flag" ? bought : this.allowed(field), ...stated]);
  }

  private end(bound: Field | undefined, entry: string | undefined): Possible {
    return bound ? this.read(bound, { entry }, true) : ANYTHING;
  }

  /** What a field can be before anything is bought. */
  private start(field: Field, entry: string | undefined): Possible {
    const { game } = this.audit;
    const { entityType, formula, type } = field;
    const methods = game.methods.filter((method) => method.for.main === field);
    const isSet = game.methods.some(({ sets }) => sets.some((setting) => setting.field === field));
    if (methods.length > 0) return union(methods.map((method) => this.scoresOf(method, field)));
    const isListed = entityType.kind === "list" && entityType.entries.length > 0 && field !== entityType.quantity;
    const isBought = boughtFields(game, entityType).includes(field) && !field.award && !isSet;
    if (!(field.fixed || isBought || (isListed && type.kind === "number")))
      return type.kind === "number" ? this.allowed(field) : anyOfType(type);
    const preset = formula ? [this.reckoner.of(formula.node, entityType, { entry })] : [];
    const things = entityType.kind === "list" ? this.audit.stock : this.blank.everything;
    return union([...preset, ...valuesOn(things, field, entry, (thing) => thing.base(field.index))]);
  }

  private scoresOf({ roll, array, min, max, for: group }: Method, field: Field): Possible {
    if (roll) return this.reckoner.of(roll.node, group);
    if (array) return oneOf(array);
    const { low, high } = this.allowed(field);
    return wholeNumbers(min ?? low, max ?? high);
  }

  /** What the game's own characters and creatures are given outright. */
  private stated(field: Field, entry: string | undefined): Possible[] {
    const { index } = field;
    return valuesOn(this.audit.stock, field, entry, (thing) => thing.overrides?.get(index) ?? thing.stored[index]);
  }
}

function valuesOn(
  things: readonly Instance[],
  field: Field,
  entry: string | undefined,
  read: (thing: Instance) => Value | undefined,
): Possible[] {
  const own = things.filter((thing) => thing.entityType === field.entityType && thing.name === (entry ?? thing.name));
  const values = own.map(read).filter((value) => value !== undefined && typeof value !== "object");
  return values.length > 0 ? [oneOf(values)] : [];
}

function modifierSources({ game, stock }: Audit): { modifier: Modifier; source: EntityType; most: number }[] {
  const { entityTypes, sheets, character, effects } = game.vocabulary;
  const isHeldOnce = (list: EntityType): boolean =>
    list === effects || !allFields(game).some(({ of, holds, type }) => holds && of === list && type.kind === "list");
  const mostOfOne = (type: EntityType): number =>
    type.kind === "list" && (type.carried || !isHeldOnce(type)) ? Infinity : 1;
  const mostOfAll = (type: EntityType): number =>
    type.open ? Infinity : type.kind === "group" ? type.entries.length : mostOfOne(type);
  const givers = new Map<Traits, { source: EntityType; most: number }>([
    ...stock.flatMap(({ traits, entityType }) => traits.map((it) => [it, { source: entityType, most: 1 }] as const)),
    ...sheets.map(({ traits }) => [traits, { source: character, most: 1 }] as const),
    ...entityTypes.flatMap((source) => [
      [source.traits, { source, most: mostOfAll(source) }] as const,
      ...source.entries.map(({ traits }) => [traits, { source, most: mostOfOne(source) }] as const),
    ]),
  ]);
  return [...givers]
    .flatMap(([{ modifiers }, giver]) => modifiers.map((modifier) => ({ modifier, ...giver })))
    .sort((a, b) => STAGES.indexOf(a.modifier.stage) - STAGES.indexOf(b.modifier.stage));
}
