// The steps that give things and take them away: `add`, `remove`, `draw` and `shuffle`.

import { binary, constant, field, nameOf } from "../../../formula/check/nodes.ts";
import { Bindings, newLocal, within } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import { nearest } from "../../../formula/suggest.ts";
import type { Subject } from "../../../formula/value.ts";
import { NUMBER, TEXT } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { labelOf } from "../../model/about.ts";
import type { Spot, Step } from "../../model/play/step.ts";
import type { RandomTable } from "../../model/random.ts";
import { EntityType } from "../../model/sheet/entity-type.ts";
import { Field } from "../../model/sheet/field.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { formulaOf, readFormula, readNode, readOptional, readWords } from "../formula.ts";
import type { GameScope } from "../scope.ts";
import { withoutDice } from "../scope.ts";
import { readWho } from "./steps.ts";

const NAMES_A_PLACE = "this names where it goes";

export function readAddStep(cursor: DocCursor, scope: GameScope): Step | undefined {
  const into = readHolder(cursor.need("to"), scope);
  const list = into?.field.of;
  if (!into || !list) return undefined;
  const written = cursor.need("add");
  const near = list.entry(written.text() ?? "") ? undefined : nearest(written.text() ?? "", list.entryNames());
  if (near !== undefined) written.warn(`this adds a new ${list.one}; did you mean ${near}?`);
  const sets = cursor
    .get("with")
    .pairs()
    .flatMap((each) => {
      const field = each.keyPart().pick(
        list.storable.filter(({ holds }) => !holds),
        "field",
      );
      return field ? { field, to: readFormula(each, scope, field.type) } : [];
    });
  return { kind: "add", into, name: readWords(written, scope), sets };
}

export function readRemoveStep(cursor: DocCursor, scope: GameScope): Step | undefined {
  const written = cursor.need("remove");
  if (cursor.get("from").present) {
    const from = readHolder(cursor.get("from"), scope);
    const list = from?.field.of;
    if (!from || !list) return undefined;
    const it = newLocal(scope, list.one, list.type);
    const where = binary("=", nameOf(it), constant(list.entryName(written.text() ?? "") ?? written.text() ?? ""), 0);
    const held = field(from.of.node, from.field);
    const first: Node = {
      kind: "gather",
      type: list.type,
      fold: "first",
      from: held,
      index: it.index,
      each: constant(true),
      where,
    };
    return { kind: "remove", what: formulaOf(first) };
  }
  const what = readFormula<Subject | null>(written, withoutDice(scope, "this names what is taken away"));
  const { type } = what.node;
  if (type.kind === "subject" && type.shape instanceof EntityType && type.shape.kind === "list")
    return { kind: "remove", what };
  return written.fail("this should be something that is held; to remove one by name, add 'from:' with its list");
}

/** A field that holds many, such as `gear` or `crew.clocks`. */
function readHolder(cursor: DocCursor, scope: GameScope): Spot | undefined {
  const before = cursor.problems.count;
  const node = readNode(cursor, withoutDice(scope, NAMES_A_PLACE));
  if (node.kind === "field" && node.slot instanceof Field && node.slot.holds && node.type.kind === "list") {
    return { of: formulaOf(node.of), field: node.slot };
  }
  return cursor.present && cursor.problems.count === before
    ? cursor.fail("this should be a field that holds many, such as gear")
    : undefined;
}

export function pilesOf({ randomTables, entityTypes }: Vocabulary): (RandomTable | EntityType)[] {
  return [...randomTables, ...entityTypes.filter(({ deck }) => deck)];
}

export function readDrawStep(cursor: DocCursor, scope: GameScope, steps: Step[]): GameScope | undefined {
  const pile = cursor.need("draw").pick(pilesOf(scope.vocabulary), "random table or deck");
  if (!pile) return undefined;
  const isDeck = pile instanceof EntityType;
  for (const key of isDeck ? ["column", "secret"] : ["count", "into"]) {
    if (cursor.get(key).present) cursor.get(key).failKey(`'${key}:' is not for a ${isDeck ? "deck" : "table"}`);
  }
  const name = cursor.get("as").text();
  const local = newLocal(scope, labelOf(name ?? pile.key), isDeck ? pile.type : TEXT);
  const common = { on: formulaOf<null>(readWho(cursor.get("on"), scope)), index: local.index };
  if (isDeck) {
    const into = cursor.get("into").present ? readHolder(cursor.get("into"), scope) : undefined;
    if (into && into.field.of !== pile) cursor.get("into").fail(`this does not hold ${pile.key}`);
    const count = readOptional<number>(cursor.get("count"), scope, NUMBER) ?? formulaOf(constant(1));
    steps.push({ kind: "deal", deck: pile, count, into, ...common });
  } else {
    const column = readOptional<string>(cursor.get("column"), scope, { kind: "text", choices: pile.columns });
    steps.push({ kind: "draw", table: pile, column, secret: cursor.get("secret").flag() ?? false, ...common });
  }
  return name === undefined ? undefined : within(scope, new Bindings({ prefix: "roll" }).add(name, local));
}
