import { FLAG, NUMBER } from "../formula/value.ts";
import { type About, readAbout } from "./about.ts";
import { checkBounds } from "./bounds.ts";
import { type Requirement, readRequirement, readRequirements } from "./costs.ts";
import type { Field } from "./field.ts";
import { valueScope } from "./fields.ts";
import { type Formula, readFormula, readOptional } from "./formula.ts";
import { KEYS } from "./keys.ts";
import type { Part } from "./part.ts";
import { frameScope, type GameScope } from "./scope.ts";
import type { Shape } from "./shape.ts";
import type { Vocabulary } from "./vocabulary.ts";

// Every formula here runs with one thing of `for` in local 0.

/** How a character is made, and what makes one legal. */
export interface Building {
  readonly methods: readonly Method[];
  readonly budgets: readonly Budget[];
  readonly purchases: readonly Purchase[];
  readonly rules: readonly Rule[];
}

/** A way to come by the main numbers of a group: rolled, or chosen between `min` and `max`. */
export interface Method extends About {
  readonly for: Shape;
  readonly roll: Formula<number> | undefined;
  readonly arrange: boolean;
  readonly min: number | undefined;
  readonly max: number | undefined;
  /** Fields of the character that choosing this method sets. These formulas are the character's, and may roll. */
  readonly sets: readonly Setting[];
}

export interface Budget extends About {
  readonly total: Formula<number>;
  /** What is spent apart from purchases. */
  readonly spent: Formula<number> | undefined;
}

export interface Purchase extends About {
  /** A group, or the character. */
  readonly for: Shape;
  /** Whether it is on offer at all. */
  readonly when: Formula<boolean> | undefined;
  readonly requires: readonly Requirement[];
  readonly costs: readonly { readonly budget: Budget; readonly amount: Formula<number> }[];
  /** All worked out before any is set. */
  readonly sets: readonly Setting[];
}

export interface Setting {
  readonly field: Field;
  readonly to: Formula;
}

/** It is tested on each thing of `for` that the character has. */
export interface Rule extends About, Requirement {
  readonly for: Shape;
  /** Breaking it is advice, and leaves the sheet legal. */
  readonly warn: boolean;
}

export function readBuilding(root: Part, vocabulary: Vocabulary): Building {
  const { character } = vocabulary;
  const owner = (part: Part, shapes: readonly Shape[]): Shape => part.get("for").pick(shapes, "group") ?? character;
  const budgets = root
    .get("budgets")
    .pairs()
    .map((part): Budget => {
      const scope = valueScope(vocabulary, character);
      const total = readFormula<number>(part.isMap ? part.only(KEYS.budget).need("total") : part, scope, NUMBER);
      return { ...readAbout(part), total, spent: readOptional(part.get("spent"), scope, NUMBER) };
    });
  const methods = root
    .get("methods")
    .pairs()
    .map((part): Method => {
      const group = owner(part.only(KEYS.method), vocabulary.groups);
      checkBounds(part);
      if (part.need("for").present && group !== character && !group.main) {
        part.get("for").fail(`the first field of '${group.key}' has to be a number`);
      }
      return {
        ...readAbout(part),
        for: group,
        roll: readOptional(part.get("roll"), { ...frameScope(vocabulary, group), purpose: group.about.label }, NUMBER),
        arrange: part.get("arrange").flag() ?? false,
        min: part.get("min").number(),
        max: part.get("max").number(),
        sets: readSettings(part.get("set"), character, frameScope(vocabulary, character)),
      };
    });
  const purchases = root
    .get("purchases")
    .pairs()
    .map((part): Purchase => {
      const shape = owner(part.only(KEYS.purchase), vocabulary.groups);
      const scope = valueScope(vocabulary, shape);
      const costs = part
        .get("cost")
        .pairs()
        .flatMap((cost) => {
          const [budget, amount] = [cost.keyPart().pick(budgets, "budget"), readFormula<number>(cost, scope, NUMBER)];
          return budget ? { budget, amount } : [];
        });
      return {
        ...readAbout(part),
        for: shape,
        when: readOptional(part.get("when"), scope, FLAG),
        requires: readRequirements(part.get("requires"), scope),
        costs,
        sets: readSettings(part.need("set"), shape, scope),
      };
    });
  const rules = root
    .get("rules")
    .pairs()
    .map((part): Rule => {
      const shape = owner(part.isMap ? part.only(KEYS.rule) : part, vocabulary.shapes.slice(1));
      const warn = part.get("warn").flag() ?? false;
      return { ...readAbout(part), ...readRequirement(part, valueScope(vocabulary, shape)), for: shape, warn };
    });
  return { methods, budgets, purchases, rules };
}

function readSettings(section: Part, shape: Shape, scope: GameScope): Setting[] {
  const settable = shape.fields.filter(({ kind, holds }) => (kind === "field" || kind === "track") && !holds);
  return section.pairs().flatMap((part) => {
    const field = part.keyPart().pick(settable, "field");
    return field ? { field, to: readFormula(part, scope, field.type) } : [];
  });
}
