import { FLAG, NUMBER } from "../../formula/value.ts";
import type { DocCursor } from "../document/doc-cursor.ts";
import { KEYS } from "../document/keys.ts";
import type { Budget, Building, Method, Purchase, Rule, Setting } from "../model/building.ts";
import type { EntityType } from "../model/sheet/entity-type.ts";
import type { Vocabulary } from "../model/sheet/vocabulary.ts";
import { readAbout } from "./about.ts";
import { readFormula, readOptional } from "./formula.ts";
import { readRequirement, readRequirements } from "./play/costs.ts";
import { frameScope, type GameScope } from "./scope.ts";
import { checkBounds } from "./sheet/bounds.ts";
import { valueScope } from "./sheet/fields.ts";

export function readBuilding(root: DocCursor, vocabulary: Vocabulary): Building {
  const { character } = vocabulary;
  const owner = (cursor: DocCursor, shapes: readonly EntityType[]): EntityType =>
    cursor.get("for").pick(shapes, "group") ?? character;
  const budgets = root
    .get("budgets")
    .pairs()
    .map((cursor): Budget => {
      const scope = valueScope(vocabulary, character);
      const total = readFormula<number>(cursor.isMap ? cursor.only(KEYS.budget).need("total") : cursor, scope, NUMBER);
      return { ...readAbout(cursor), total, spent: readOptional(cursor.get("spent"), scope, NUMBER) };
    });
  const methods = root
    .get("methods")
    .pairs()
    .map((cursor): Method => {
      const group = owner(cursor.only(KEYS.method), vocabulary.groups);
      checkBounds(cursor);
      if (cursor.need("for").present && group !== character && !group.main) {
        cursor.get("for").fail(`the first field of '${group.key}' has to be a number`);
      }
      const array = cursor.get("array").present
        ? cursor
            .get("array")
            .items()
            .map((score) => score.number() ?? 0)
        : undefined;
      if (array && array.length !== group.entries.length) {
        cursor.get("array").fail(`this needs ${group.entries.length} numbers, one for each ${group.one}`);
      }
      return {
        ...readAbout(cursor),
        for: group,
        array,
        roll: readOptional(
          cursor.get("roll"),
          { ...frameScope(vocabulary, group), purpose: group.about.label },
          NUMBER,
        ),
        arrange: cursor.get("arrange").flag() ?? array !== undefined,
        min: cursor.get("min").number(),
        max: cursor.get("max").number(),
        sets: readSettings(cursor.get("set"), character, frameScope(vocabulary, character)),
      };
    });
  const purchases = root
    .get("purchases")
    .pairs()
    .map((cursor): Purchase => {
      const entityType = owner(cursor.only(KEYS.purchase), vocabulary.groups);
      const scope = valueScope(vocabulary, entityType);
      const costs = cursor
        .get("cost")
        .pairs()
        .flatMap((cost) => {
          const [budget, amount] = [cost.keyPart().pick(budgets, "budget"), readFormula<number>(cost, scope, NUMBER)];
          return budget ? { budget, amount } : [];
        });
      return {
        ...readAbout(cursor),
        for: entityType,
        when: readOptional(cursor.get("when"), scope, FLAG),
        requires: readRequirements(cursor.get("requires"), scope),
        costs,
        sets: readSettings(cursor.need("set"), entityType, scope),
      };
    });
  const rules = root
    .get("rules")
    .pairs()
    .map((cursor): Rule => {
      const entityType = owner(cursor.isMap ? cursor.only(KEYS.rule) : cursor, vocabulary.entityTypes.slice(1));
      const warn = cursor.get("warn").flag() ?? false;
      return {
        ...readAbout(cursor),
        ...readRequirement(cursor, valueScope(vocabulary, entityType)),
        for: entityType,
        warn,
      };
    });
  return { methods, budgets, purchases, rules };
}

function readSettings(section: DocCursor, entityType: EntityType, scope: GameScope): Setting[] {
  const settable = entityType.fields.filter(({ kind, holds }) => (kind === "field" || kind === "track") && !holds);
  return section.pairs().flatMap((cursor) => {
    const field = cursor.keyPart().pick(settable, "field");
    return field ? { field, to: readFormula(cursor, scope, field.type) } : [];
  });
}
