import { compile } from "../formula/compile.ts";
import { FormulaError } from "../formula/error.ts";
import { Frame } from "../formula/frame.ts";
import { binary } from "../formula/nodes.ts";
import type { Node, NodeOf } from "../formula/tree.ts";
import type { Unrolled, Value } from "../formula/value.ts";
import { childrenOf, mapChildren, walk } from "../formula/walk.ts";
import type { Field } from "../game/field.ts";
import { type Formula, formulaOf } from "../game/formula.ts";
import type { Actor } from "./actor.ts";
import { NO_DICE, Thing } from "./thing.ts";

const PURE: readonly Node["kind"][] = ["unary", "binary", "math", "lookup", "label"];

/** Works out all that it can of a formula in advance, given who runs it and some of its locals. */
export class Folder {
  /** Turned off after any step that could change what has been read. */
  readsFields = true;

  constructor(
    private readonly self: Actor,
    readonly locals: Map<number, Value>,
    /** Those whose numbers have been folded in. */
    readonly relied: Set<Actor>,
  ) {}

  formula<T extends Value>(formula: Formula<T>): Formula<T> {
    return formulaOf(this.node(formula.node), formula.text);
  }

  optional<T extends Value>(formula: Formula<T> | undefined): Formula<T> | undefined {
    return formula && this.formula(formula);
  }

  node(node: Node): Node {
    if (node.kind === "self") return known(this.self, node);
    if (node.kind === "local")
      return this.locals.has(node.index) ? known(this.locals.get(node.index) ?? null, node) : node;
    if (node.kind === "let") {
      const value = this.node(node.value);
      if (value.kind === "constant") this.locals.set(node.index, value.value);
      return value.kind === "constant" ? this.node(node.body) : { ...node, value, body: this.node(node.body) };
    }
    const folded = this.simplify(mapChildren(node, (child) => this.node(child)));
    // A roller is no operand, but it may be a local that is now never set.
    return "roller" in folded && folded.roller ? { ...folded, roller: this.node(folded.roller) } : folded;
  }

  private simplify(node: Node): Node {
    switch (node.kind) {
      case "field":
        return this.field(node);
      case "if":
        return node.test.kind === "constant" ? (node.test.value ? node.yes : node.no) : node;
      case "raise":
        return node.when.kind === "constant" && !node.when.value ? node.body : node;
      case "unroll":
        return this.unroll(node);
      case "modified": {
        const subject = this.thing(node.subject);
        return subject && subject.modifiers[node.target] === undefined ? node.of : node;
      }
    }
    if (PURE.includes(node.kind) && childrenOf(node).every(({ kind }) => kind === "constant")) return evaluate(node);
    return node.kind === "binary" ? shorten(node) : node;
  }

  private field(node: NodeOf<"field">): Node {
    const thing = this.thing(node.of);
    const field: Field | undefined = thing?.shape.fields[node.slot.index];
    if (!thing || !field || thing.owner.game.vocabulary.isVolatile(field)) return node;
    return known(node.base ? thing.base(field.index) : thing.get(field), node);
  }

  /** A held formula goes in place, unless it has locals of its own or belongs to somebody else. */
  private unroll(node: NodeOf<"unroll">): Node {
    const held = node.of.kind === "constant" ? (node.of.value as Unrolled | null) : null;
    if (held?.self !== this.self || node.roller || !this.readsFields) return node;
    const inner = new Folder(this.self, new Map([[0, held.it]]), this.relied).node(held.node);
    return walk(inner).some(({ kind }) => kind === "let" || kind === "gather") ? node : inner;
  }

  private thing(node: Node): Thing | undefined {
    if (node.kind !== "constant" || !(node.value instanceof Thing) || !this.readsFields) return undefined;
    this.relied.add(node.value.owner);
    return node.value;
  }
}

function known(value: Value, { type }: Node): Node {
  return { kind: "constant", type, value };
}

/** A fault, such as dividing by zero, is left for when its branch is really taken. */
function evaluate(node: Node): Node {
  try {
    return known(compile(node)(new Frame(NO_DICE, null, [])), node);
  } catch (error) {
    if (error instanceof FormulaError) return node;
    throw error;
  }
}

/** `x * 1`, `x + 0` and `x + 2 + 3` in fewer steps. */
function shorten(node: NodeOf<"binary">): Node {
  const { op, left, right, at } = node;
  if (right.kind === "constant" && right.value === (op === "*" ? 1 : op === "+" ? 0 : undefined)) return left;
  if (
    op === "+" &&
    right.kind === "constant" &&
    left.kind === "binary" &&
    left.op === "+" &&
    left.right.kind === "constant"
  ) {
    return { ...node, left: left.left, right: evaluate({ ...node, left: left.right }) };
  }
  return binary(op, left, right, at);
}
