import { binary, constant } from "../../../formula/check/nodes.ts";
import type { Local } from "../../../formula/check/scope.ts";
import { Bindings, newLocal, within } from "../../../formula/check/scope.ts";
import type { Flag, Node } from "../../../formula/check/tree.ts";
import { nameKey } from "../../../formula/suggest.ts";
import { isReserved } from "../../../formula/syntax/parse.ts";
import { FLAG, NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { LIMITS } from "../../limits.ts";
import { labelOf } from "../../model/about.ts";
import type { PoolRule } from "../../model/play/choice.ts";
import { readAbout } from "../about.ts";
import { blank, readNode, readResult, readWords } from "../formula.ts";
import type { GameScope } from "../scope.ts";
import { withoutDice } from "../scope.ts";
import { readPool } from "./pools.ts";

/** One line of a roll: a name that is given a value or a pool, or a flag that may be raised. */
export type Layer =
  | { readonly kind: "name"; readonly local: Local; readonly value: Node; readonly isRoll: boolean }
  | { readonly kind: "pool"; readonly local: Local; readonly pool: PoolRule }
  | { readonly kind: "raise"; readonly wrap: (body: Node) => Node };

/** Named results and flags in written order, which together make one formula. Both dice and checks are built so. */
export class RollBuilder {
  readonly names = new Bindings({ prefix: "roll" });
  readonly flags = new Bindings({ prefix: "flag", prefixOnly: true });
  /** The pools, and the names under `roll:` other than the total. */
  readonly others: Local[] = [];
  /** By `nameKey`, the pools that each name under `pools:` stands for. */
  readonly pools = new Map<string, readonly Local[]>();
  /** The names that read several pools as one. */
  readonly mixed: Local[] = [];
  readonly scope: GameScope;
  /** For what is decided once the dice have fallen. */
  readonly settled: GameScope;
  /** Where choices may add to the total, its two parts: what was rolled, and what they have added. */
  parts: { readonly rolled: Local; readonly added: Local } | undefined = undefined;

  constructor(
    outer: GameScope,
    readonly layers: Layer[] = [],
  ) {
    this.scope = within(outer, this.names, this.flags);
    this.settled = withoutDice(this.scope, "give them a name under 'roll:'");
  }

  /** Another side of the same formula. */
  beside(scope: GameScope): RollBuilder {
    return new RollBuilder(scope, this.layers);
  }

  name(name: string, value: Node, names: Bindings = this.names, isRoll = false): Local {
    const local = newLocal(this.scope, labelOf(name), value.type);
    this.layers.push({ kind: "name", local, value, isRoll });
    names.add(name, local);
    return local;
  }

  readPools(section: DocCursor): void {
    for (const cursor of fewPairs(section)) {
      const { parts, mixed } = readPool(cursor, this.scope);
      for (const part of parts) this.layers.push({ kind: "pool", ...part });
      const locals = parts.map(({ local }) => local);
      this.others.push(...locals);
      this.pools.set(nameKey(cursor.key), locals);
      if (mixed) this.mixed.push(this.name(cursor.key, mixed, this.names, true));
      else if (locals[0]) this.names.add(cursor.key, locals[0]);
    }
  }

  /** Reads a `roll:` section, or a single formula that is its total. */
  readDice(section: DocCursor, modify: (total: Node) => Node, isAddedTo = false): Node {
    const rolled = (name: string, value: Node, names = this.names): Local => this.name(name, value, names, true);
    let total: Node | undefined;
    for (const cursor of section.isMap ? fewPairs(section) : [section]) {
      if (cursor !== section && nameKey(cursor.key) !== "total") {
        this.others.push(rolled(checkedName(cursor), readResult(cursor, this.scope)));
        continue;
      }
      let value = modify(readNode(cursor, this.scope, NUMBER));
      if (isAddedTo) {
        const nameless = new Bindings();
        this.parts = { rolled: rolled("total", value, nameless), added: rolled("added", constant(0), nameless) };
        value = binary("+", this.parts.rolled, this.parts.added, 0);
      }
      total = rolled("total", value);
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
      const wrap = (body: Node): Node => ({ kind: "raise", type: body.type, flag, roller: self, when, tell, body });
      this.layers.push({ kind: "raise", wrap });
    }
  }

  /** The whole formula, which gives `body` once all the names are set. */
  around(body: Node): Node {
    return wrapped(this.layers, body);
  }
}

export function wrapped(layers: readonly Layer[], innermost: Node): Node {
  return layers.reduceRight((body, layer): Node => {
    if (layer.kind !== "name") return layer.kind === "raise" ? layer.wrap(body) : body;
    const { index, label } = layer.local;
    return { kind: "let", type: body.type, index, label, value: layer.value, body };
  }, innermost);
}

/** A section's names, up to the limit. Each name nests the formula one level deeper. */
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
