import { constant } from "../../formula/check/nodes.ts";
import type { Flag, MathName, Node, NodeOf } from "../../formula/check/tree.ts";
import { childrenOf, mapChildren } from "../../formula/check/walk.ts";
import { FACE } from "../../formula/dice/pool-dice.ts";
import { FormulaError } from "../../formula/error.ts";
import { ONE_ARGUMENT } from "../../formula/run/arithmetic.ts";
import { Frame } from "../../formula/run/frame.ts";
import { sameName } from "../../formula/suggest.ts";
import type { LookupTable } from "../../formula/value.ts";
import { EntityType } from "../../game/model/sheet/entity-type.ts";
import { Field } from "../../game/model/sheet/field.ts";
import type { GameTable, TableRow } from "../../game/model/table.ts";
import { chances } from "../../odds/chances.ts";
import { NO_DICE } from "../../rules/state/instance.ts";
import type { KnownThing, Possible, Scalar } from "./possible.ts";
import {
  ANYTHING,
  anyOfType,
  applyOperator,
  canBe,
  canLieIn,
  oneOf,
  present,
  rising,
  spanOf,
  union,
  wholeNumbers,
  YES_OR_NO,
} from "./possible.ts";
import type { SearchLimit } from "./search-limit.ts";

/** What is known of each local, by index. One that is not listed may be anything. */
export type Locals = Map<number, Possible>;

/** The most ways that one pool's numbers are tried. */
const MOST_POOLS = 64;

/** Where a reckoner learns of characters. */
export interface FieldSource {
  read(field: Field, of: KnownThing, isBase: boolean): Possible;
  /** What modifiers may make of a check's total. */
  modified(target: number, total: Possible): Possible;
}

/** Told of what may happen in the branches that a formula can take. */
export interface Witness {
  named?(index: number, value: Possible): void;
  flag?(flag: Flag): void;
  lookup?(table: LookupTable, key: Possible): void;
}

/** Works out all that a formula might give, for any legal character and any fall of the dice. */
export class Reckoner {
  self: Possible = present();
  witness: Witness = {};
  /** How many cases it may still split named rolls into. Splitting shows that one test rules out another. */
  cases = 1;

  private readonly solved = new Map<Node, Map<string, Possible>>();

  constructor(
    private readonly fields: FieldSource,
    private readonly limit: SearchLimit,
  ) {}

  /** For a formula of one thing's, such as a value or a purchase's cost. */
  of(node: Node, type: EntityType, thing: KnownThing = {}): Possible {
    const [self, cases] = [this.self, this.cases];
    [this.self, this.cases] = [type.kind === "character" ? present(thing) : present(), 1];
    try {
      return this.value(node, new Map([[0, present(thing)]]));
    } finally {
      [this.self, this.cases] = [self, cases];
    }
  }

  value(node: Node, locals: Locals): Possible {
    const value = (part: Node): Possible => this.value(part, locals);
    switch (node.kind) {
      case "constant":
        return typeof node.value === "object" ? ANYTHING : oneOf([node.value]);
      case "self":
        return this.self;
      case "local":
        return locals.get(node.index) ?? anyOfType(node.type);
      case "field":
        return this.field(node, value(node.of));
      case "label":
        return value(node.of);
      case "unary":
        return node.op === "-"
          ? applyOperator("-", oneOf([0]), value(node.of))
          : applyOperator("=", value(node.of), oneOf([false]));
      case "binary":
        return this.binary(node, locals);
      case "if": {
        const test = value(node.test);
        return union([canBe(test, true) ? value(node.yes) : [], canBe(test, false) ? value(node.no) : []].flat());
      }
      case "math":
        return math(node.name, node.args.map(value));
      case "lookup":
        return this.lookup(node.table as GameTable, value(node.key));
      case "let":
        return this.named(node, locals);
      case "pool":
        return this.pool(node, locals);
      case "raise":
        if (canBe(value(node.when), true)) this.witness.flag?.(node.flag);
        return value(node.body);
      case "modified":
        return this.fields.modified(node.target, value(node.of));
      case "gather":
        return this.gather(node, locals);
      case "native": {
        const [first, count] = node.args.map(value);
        const isOneDie = ["highest", "lowest"].includes(node.native.name) && first?.pool && !count;
        if (isOneDie) return union([first.pool.face, first.pool.count.low < 1 ? oneOf([0]) : []].flat());
        return node.native.name === "matches" && first?.pool
          ? wholeNumbers(0, first.pool.count.high)
          : anyOfType(node.type);
      }
      default:
        value(node.of);
        return ANYTHING;
    }
  }

  private field({ slot, base, type }: NodeOf<"field">, { thing }: Possible): Possible {
    if (!(slot instanceof Field)) return thing?.pinned?.get(slot) ?? anyOfType(type);
    const read = this.fields.read(slot, thing ?? {}, base);
    if (thing) return read;
    return typeof slot.blank === "object" ? ANYTHING : union([read, oneOf([slot.blank])]);
  }

  private binary({ op, left, right }: NodeOf<"binary">, locals: Locals): Possible {
    const first = this.value(left, locals);
    if (op !== "and" && op !== "or") return applyOperator(op, first, this.value(right, locals));
    const settles = op === "or";
    const goesOn = canBe(first, !settles) ? [this.value(right, locals)] : [];
    return union([...goesOn, ...(canBe(first, settles) ? [oneOf([settles])] : [])]);
  }

  private lookup(table: GameTable, key: Possible): Possible {
    this.witness.lookup?.(table, key);
    const results = rowsFor(table, key).map(({ result }) => result);
    return results.length > 0 ? oneOf(results) : ANYTHING;
  }

  private named({ index, value, body }: NodeOf<"let">, locals: Locals): Possible {
    const [all, { cases }] = [this.value(value, locals), this];
    this.witness.named?.(index, all);
    const ways = all.values && all.values.length <= cases ? all.values.map((each) => oneOf([each])) : [all];
    this.cases = cases / Math.max(1, ways.length);
    this.limit.spend(ways.length);
    const results = ways.map((way) => this.value(body, locals.set(index, way)));
    this.cases = cases;
    // Later steps may read the name, when it could be any of its values.
    locals.set(index, cases > 1 ? anyOfType(value.type) : all);
    return union(results);
  }

  /** Solves the dice for each way that their number, sides and targets can be. */
  private pool(node: NodeOf<"pool">, locals: Locals): Possible {
    const parts = childrenOf(node).map((part) => this.value(part, locals).values);
    if (parts.reduce((ways, values) => ways * (values?.length ?? Infinity), 1) > MOST_POOLS) return ANYTHING;
    const ways = parts.reduce(
      (all: Scalar[][], values = []) => all.flatMap((way) => values.map((it) => [...way, it])),
      [[]],
    );
    const solved = this.solved.get(node) ?? new Map<string, Possible>();
    this.solved.set(node, solved);
    return union(
      ways.map((way) => {
        const key = way.join();
        if (!solved.has(key)) this.limit.spend(20);
        return solved.set(key, solved.get(key) ?? totalsOf(node, way)).get(key) as Possible;
      }),
    );
  }

  private gather({ fold, from, index, each, where, type }: NodeOf<"gather">, locals: Locals): Possible {
    const { pool } = this.value(from, locals);
    locals.set(index, present({ pinned: pool && new Map([[FACE, pool.face]]) }));
    const isEver = canBe(this.value(where, locals), true);
    const one = isEver ? this.value(each, locals) : oneOf([0]);
    if (fold === "any") return isEver ? YES_OR_NO : oneOf([false]);
    if (fold === "first" || fold === "best") return anyOfType(type);
    if (fold !== "sum") return union([one, oneOf([0])]);
    const shape = "shape" in from.type ? from.type.shape : undefined;
    const isClosed = shape instanceof EntityType && shape.kind === "group" && !shape.open;
    const most = pool?.count.high ?? (isClosed ? shape.entries.length : Infinity);
    const { low, high } = applyOperator("*", one, spanOf(0, most));
    return one.values?.every(Number.isInteger) ? wholeNumbers(low, high) : spanOf(low, high);
  }
}

/** The rows of a table that a key may land on. A fraction counts for the rows on both sides of it. */
export function rowsFor(table: GameTable, key: Possible): TableRow[] {
  const { values } = key;
  return table.rows.filter(({ key: name, range }) => {
    if (range) return canLieIn(key, { low: range.low - 0.999, high: range.high + 0.999 });
    return values?.some((value) => sameName(String(value), name)) ?? true;
  });
}

function math(name: MathName, args: readonly Possible[]): Possible {
  const [first = ANYTHING] = args;
  if (name === "min" || name === "max") return args.reduce((a, b) => applyOperator(name, a, b));
  if (name !== "abs" || first.values) return rising(first, ONE_ARGUMENT[name]);
  return spanOf(0, Math.max(-first.low, first.high));
}

function totalsOf(pool: NodeOf<"pool">, numbers: readonly Scalar[]): Possible {
  const rest = [...numbers];
  const plain = mapChildren(pool, () => constant(rest.shift() ?? 0));
  try {
    return oneOf(chances(plain, new Frame(NO_DICE, null, [])).total.totals);
  } catch (error) {
    if (error instanceof FormulaError) return ANYTHING;
    throw error;
  }
}
