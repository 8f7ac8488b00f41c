import { Bindings, type Local, newLocal, within } from "../../../formula/check/scope.ts";
import type { Flag, Node } from "../../../formula/check/tree.ts";
import { nameKey } from "../../../formula/suggest.ts";
import { isReserved } from "../../../formula/syntax/parse.ts";
import { FLAG, NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { LIMITS } from "../../limits.ts";
import { labelOf } from "../../model/about.ts";
import { readAbout } from "../about.ts";
import { blank, readNode, readResult, readWords } from "../formula.ts";
import { type GameScope, withoutDice } from "../scope.ts";

/** Named results and flags in written order, which together make one formula. Both dice and checks are built so. */
export class RollBuilder {
  readonly names = new Bindings({ prefix: "roll" });
  readonly flags = new Bindings({ prefix: "flag", prefixOnly: true });
  /** The names under `roll:` other than the total. */
  readonly others: Local[] = [];
  readonly scope: GameScope;
  /** For what is decided once the dice have fallen. */
  readonly settled: GameScope;

  constructor(
    outer: GameScope,
    private readonly layers: ((body: Node) => Node)[] = [],
  ) {
    this.scope = within(outer, this.names, this.flags);
    this.settled = withoutDice(this.scope, "give them a name under 'roll:'");
  }

  /** Another side of the same formula. */
  beside(scope: GameScope): RollBuilder {
    return new RollBuilder(scope, this.layers);
  }

  name(name: string, value: Node, names: Bindings = this.names): Local {
    const local = newLocal(this.scope, labelOf(name), value.type);
    const { index, label } = local;
    this.layers.push((body) => ({ kind: "let", type: body.type, index, label, value, body }));
    names.add(name, local);
    return local;
  }

  /** Reads a `roll:` section, or a single formula that is its total. */
  readDice(section: DocCursor, modify: (total: Node) => Node): Node {
    let total: Node | undefined;
    for (const cursor of section.isMap ? fewPairs(section) : [section]) {
      if (cursor === section || nameKey(cursor.key) === "total") {
        total = this.name("total", modify(readNode(cursor, this.scope, NUMBER)));
      } else this.others.push(this.name(checkedName(cursor), readResult(cursor, this.scope)));
    }
    if (!total && section.present) section.need("total");
    return total ?? blank(NUMBER);
  }

  readFlags(section: DocCursor): void {
    const { self, opponent, vocabulary } = this.scope;
    for (const cursor of fewPairs(section)) {
      const written = cursor.isMap ? cursor.only(KEYS.flag).need("when") : cursor;
      const when = this.name(cursor.key, readNode(written, this.settled, FLAG), this.flags);
      const tell = cursor.get("tell").present ? readWords(cursor.get("tell").forgiving(), this.scope) : undefined;
      const { label } = readAbout(cursor);
      const id = JSON.stringify([nameKey(cursor.key), label, opponent]);
      const flag: Flag = vocabulary.flags.get(id) ?? { name: cursor.key, label, opponent };
      vocabulary.flags.set(id, flag);
      this.layers.push((body) => ({ kind: "raise", type: body.type, flag, roller: self, when, tell, body }));
    }
  }

  /** The whole formula, which gives `body` once all the names are set. */
  around(body: Node): Node {
    return this.layers.reduceRight((inner, layer) => layer(inner), body);
  }
}

/** Each name nests the formula one deeper. */
export function fewPairs(section: DocCursor): DocCursor[] {
  const parts = section.pairs();
  parts[LIMITS.names]?.failKey(`'${section.key}' is limited to ${LIMITS.names} names`);
  return parts.slice(0, LIMITS.names);
}

export function checkedName(cursor: DocCursor): string {
  if (isReserved(cursor.key))
    cursor.failKey(`'${cursor.key}' is a reserved word, or shaped like dice; choose another name`);
  return cursor.key;
}
