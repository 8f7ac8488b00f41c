import { readsSlot } from "../../../formula/check/entries.ts";
import { constant } from "../../../formula/check/nodes.ts";
import { Bindings, newLocal, within } from "../../../formula/check/scope.ts";
import { nameKey, sameName } from "../../../formula/suggest.ts";
import { FLAG, NUMBER } from "../../../formula/value.ts";
import type { Doc } from "../../document/doc.ts";
import { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { Problems } from "../../document/problem.ts";
import type { About } from "../../model/about.ts";
import type { EntityType } from "../../model/sheet/entity-type.ts";
import { type Field, fieldsRead } from "../../model/sheet/field.ts";
import { type Modifier, STAGES } from "../../model/sheet/modifier.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readAbout } from "../about.ts";
import { formulaOf, readFormula, readOptional } from "../formula.ts";
import { frameScope, type GameScope, withoutDice } from "../scope.ts";
import { readTarget } from "./targets.ts";

/** Rules of one kind, either by name or as a plain list, in which case they have no name. */
export function namedParts(
  section: DocCursor,
  keys: readonly string[],
  main: string,
): { cursor: DocCursor; about: About }[] {
  const listed = !section.isMap || section.get(main).present;
  return (listed ? section.items() : section.pairs()).map((cursor) => ({
    cursor: cursor.only(keys),
    about: readAbout(cursor, listed ? "" : cursor.key),
  }));
}

export function readModifiers(section: DocCursor, source: EntityType, vocabulary: Vocabulary): Modifier[] {
  return namedParts(section, KEYS.modifier, "change").flatMap(({ cursor, about }) => {
    const stages = STAGES.filter((stage) => cursor.get(stage).present);
    if (stages.length === 0)
      cursor.failKey("a modifier needs one of 'add:', 'multiply:', 'divide:', 'set:', 'min:' or 'max:'");
    const round = cursor.get("round").choice(["up", "down"], "rounding");
    if (round && !stages.includes("multiply") && !stages.includes("divide")) {
      cursor
        .get("round")
        .failKey("'round:' goes with 'multiply:' or 'divide:'; to round an amount, use floor or ceil in it");
    }
    const stacks = cursor.get("stacks").flag() ?? true;
    return cursor
      .need("change")
      .names()
      .flatMap((change) => {
        const aim = readAim(change, source, vocabulary);
        if (!aim) return [];
        const { scope, field, target, entry } = aim;
        const when = readOptional<boolean>(cursor.get("when"), scope, FLAG);
        return stages.map((stage): Modifier => {
          const isRolled = stage === "add" && !field && vocabulary.diceAddedTo.has(nameKey(change.text() ?? ""));
          const rolled = isRolled && HAS_DICE.test(cursor.get(stage).text() ?? "");
          const dice = rolled
            ? readFormula<number>(cursor.get(stage), frameScope(vocabulary, source), NUMBER)
            : undefined;
          const amount = dice ? formulaOf<number>(constant(0)) : readFormula<number>(cursor.get(stage), scope, NUMBER);
          const { active, quantity } = source;
          const reads = [
            active ?? [],
            quantity ?? [],
            fieldsRead(amount.node),
            when ? fieldsRead(when.node) : [],
          ].flat();
          if (field) for (const read of reads) vocabulary.link(read, field);
          const perPiece = stacks && quantity !== undefined && !readsSlot(amount.node, quantity);
          const rule = { target, entry, when, stage, amount, dice, round, stacks, perPiece, field, reads };
          return { ...about, change: change.text() ?? "", ...rule };
        });
      });
  });
}

const HAS_DICE = /(?<![\p{L}_])d(\d|f\b|\()/iu;

/** Notes the checks to which any modifier in a game adds dice. Only those pay for looking for such modifiers. */
export function findAddedDice(doc: Doc, found: Set<string>): void {
  if (doc.kind === "list") for (const item of doc.items) findAddedDice(item, found);
  if (doc.kind !== "map") return;
  for (const { key, value } of doc.pairs) {
    findAddedDice(value, found);
    if (value.kind !== "text" || key.toLowerCase() !== "add" || !HAS_DICE.test(value.text)) continue;
    for (const change of new DocCursor(doc, new Problems()).get("change").items())
      found.add(nameKey(change.text() ?? ""));
  }
}

interface Aim {
  readonly scope: GameScope;
  readonly field: Field | undefined;
  readonly target: number;
  readonly entry: string | undefined;
}

function readAim(change: DocCursor, source: EntityType, vocabulary: Vocabulary): Aim | undefined {
  const scope = withoutDice(frameScope(vocabulary, source), "roll them in a step, and give an effect that amount");
  const names = new Bindings({ prefix: "input" });
  const check = vocabulary.checks.find(({ key }) => sameName(`${key}.total`, change.text() ?? ""));
  if (check) {
    for (const { key, label, type } of check.inputs) names.add(key, newLocal(scope, label, type));
    return { scope: within(scope, names), field: undefined, target: check.target, entry: undefined };
  }
  const found = readTarget(change, vocabulary);
  if (!found) return undefined;
  const { field, entry } = found;
  if (field.kind === "track") return change.fail(`'${field.key}' is a track; modify the value that is its limit`);
  if (field.type.kind !== "number") return change.fail(`'${field.key}' is no number, so it cannot be modified`);
  const changed = newLocal(scope, field.entityType.one, field.entityType.type);
  if (field.entityType !== source && field.entityType.kind !== "character") names.add(field.entityType.one, changed);
  return { scope: within(scope, names), field, target: field.target, entry };
}
