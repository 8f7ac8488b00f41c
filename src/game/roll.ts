import { isReserved } from "../formula/parse.ts";
import { Bindings, type Local, newLocal, within } from "../formula/scope.ts";
import { nameKey } from "../formula/suggest.ts";
import type { Flag, Node } from "../formula/tree.ts";
import { FLAG, NUMBER } from "../formula/value.ts";
import { labelOf, readAbout } from "./about.ts";
import { blank, readNode, readResult, readWords } from "./formula.ts";
import { KEYS } from "./keys.ts";
import { LIMITS } from "./limits.ts";
import type { Part } from "./part.ts";
import { type GameScope, withoutDice } from "./scope.ts";

/** Named results and flags in written order, which together make one formula. Both dice and checks are built so. */
export class Roll {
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
  beside(scope: GameScope): Roll {
    return new Roll(scope, this.layers);
  }

  name(name: string, value: Node, names: Bindings = this.names): Local {
    const local = newLocal(this.scope, labelOf(name), value.type);
    const { index, label } = local;
    this.layers.push((body) => ({ kind: "let", type: body.type, index, label, value, body }));
    names.add(name, local);
    return local;
  }

  /** Reads a `roll:` section, or a single formula that is its total. */
  readDice(section: Part, modify: (total: Node) => Node): Node {
    let total: Node | undefined;
    for (const part of section.isMap ? fewPairs(section) : [section]) {
      if (part === section || nameKey(part.key) === "total") {
        total = this.name("total", modify(readNode(part, this.scope, NUMBER)));
      } else this.others.push(this.name(checkedName(part), readResult(part, this.scope)));
    }
    if (!total && section.present) section.need("total");
    return total ?? blank(NUMBER);
  }

  readFlags(section: Part): void {
    const { self, opponent, vocabulary } = this.scope;
    for (const part of fewPairs(section)) {
      const written = part.isMap ? part.only(KEYS.flag).need("when") : part;
      const when = this.name(part.key, readNode(written, this.settled, FLAG), this.flags);
      const tell = part.get("tell").present ? readWords(part.get("tell").forgiving(), this.scope) : undefined;
      const { label } = readAbout(part);
      const id = JSON.stringify([nameKey(part.key), label, opponent]);
      const flag: Flag = vocabulary.flags.get(id) ?? { name: part.key, label, opponent };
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
export function fewPairs(section: Part): Part[] {
  const parts = section.pairs();
  parts[LIMITS.names]?.failKey(`'${section.key}' is limited to ${LIMITS.names} names`);
  return parts.slice(0, LIMITS.names);
}

export function checkedName(part: Part): string {
  if (isReserved(part.key)) part.failKey(`'${part.key}' is a reserved word, or shaped like dice; choose another name`);
  return part.key;
}
