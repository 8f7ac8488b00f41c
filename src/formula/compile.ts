/**
 * Turns a checked tree into closures. The lab runs these millions of times, so the commonest shapes get a closure of
 * their own that calls no other and allocates nothing.
 */
import { lookUp, ONE_ARGUMENT } from "./arithmetic.ts";
import { compileBinary } from "./compile-binary.ts";
import { gather } from "./fold.ts";
import type { Frame, Run } from "./frame.ts";
import { checkHandful, mapPool } from "./pool.ts";
import { PoolRoll } from "./roll-pool.ts";
import { maximumFrame, unrolledFrame } from "./subframe.ts";
import type { Node, NodeOf } from "./tree.ts";
import type { Subject, Unrolled, Value } from "./value.ts";

export function compile(node: Node): Run {
  switch (node.kind) {
    case "constant": {
      const { value } = node;
      return () => value;
    }
    case "self":
      return (frame) => frame.self;
    case "local": {
      const { index } = node;
      return (frame) => frame.locals[index] as Value;
    }
    case "field":
      return compileField(node);
    case "unary": {
      const of = compile(node.of);
      return node.op === "not" ? (frame) => !of(frame) : (frame) => 0 - (of(frame) as number);
    }
    case "binary":
      return compileBinary(node, compile(node.left), compile(node.right));
    case "if": {
      const [test, yes, no] = [compile(node.test), compile(node.yes), compile(node.no)];
      return (frame) => (test(frame) ? yes(frame) : no(frame));
    }
    case "math":
      return compileMath(node);
    case "lookup": {
      const [{ table }, key] = [node, compile(node.key)];
      return (frame) => lookUp(table, key(frame));
    }
    case "let": {
      const [{ index }, value, body] = [node, compile(node.value), compile(node.body)];
      return (frame) => {
        frame.locals[index] = value(frame);
        return body(frame);
      };
    }
    case "label":
      return compile(node.of);
    case "pool":
      return compilePool(node);
    case "unroll": {
      const [{ purpose }, of, roller] = [node, compile(node.of), compileRoller(node.roller)];
      return (frame) => {
        const held = of(frame) as Unrolled | null;
        return held === null ? 0 : held.run(unrolledFrame(held, frame.dice, roller(frame), purpose));
      };
    }
    case "maximum": {
      const of = compile(node.of);
      return (frame) => of(maximumFrame(frame));
    }
    case "raise": {
      const [{ flag }, roller, when, body] = [node, compileRoller(node.roller), compile(node.when), compile(node.body)];
      return (frame) => {
        if (when(frame)) frame.dice.raise(flag, roller(frame));
        return body(frame);
      };
    }
    case "modified":
      return compileModified(node);
    case "gather": {
      const [{ fold, index }, from, where, each] = [node, compile(node.from), compile(node.where), compile(node.each)];
      return (frame) => gather(fold, from(frame), frame, index, where, each);
    }
  }
}

function compileRoller(node: Node | undefined): (frame: Frame) => Subject | null {
  return node === undefined ? (frame) => frame.self : (compile(node) as (frame: Frame) => Subject | null);
}

export function readSlot(subject: Subject | null, index: number, blank: Value): Value {
  if (subject === null) return blank;
  const value = subject.slots[index];
  return value === undefined ? subject.derive(index) : value;
}

function compileField({ of, slot: { index, blank }, base }: NodeOf<"field">): Run {
  const subject = compile(of) as (frame: Frame) => Subject | null;
  if (base) {
    return (frame) => {
      const found = subject(frame);
      return found === null ? blank : found.base(index);
    };
  }
  if (of.kind === "self") return (frame) => readSlot(frame.self, index, blank);
  if (of.kind === "local") {
    const local = of.index;
    return (frame) => readSlot(frame.locals[local] as Subject | null, index, blank);
  }
  if (of.kind === "field" && !of.base && of.of.kind === "self") {
    const { index: outer, blank: none } = of.slot;
    return (frame) => readSlot(readSlot(frame.self, outer, none) as Subject | null, index, blank);
  }
  return (frame) => readSlot(subject(frame), index, blank);
}

function compileMath({ name, args }: NodeOf<"math">): Run {
  const runs = args.map(compile) as ((frame: Frame) => number)[];
  if (name === "min") return runs.reduce((left, right) => (frame) => Math.min(left(frame), right(frame)));
  if (name === "max") return runs.reduce((left, right) => (frame) => Math.max(left(frame), right(frame)));
  const [of] = runs;
  if (of === undefined) throw new Error(`${name} was checked without an argument`);
  if (name === "number") return (frame) => +of(frame);
  if (name === "floor") return (frame) => Math.floor(of(frame));
  const apply = ONE_ARGUMENT[name];
  return (frame) => apply(of(frame));
}

function compileModified(node: NodeOf<"modified">): Run {
  const [{ target }, of, owner] = [node, compile(node.of), compileRoller(node.subject)];
  const inputs = node.inputs.map(compile);
  const modify = (frame: Frame, subject: Subject, value: number): number =>
    subject.modify(
      target,
      value,
      inputs.map((input) => input(frame)),
    );
  return (frame) => {
    const value = of(frame) as number;
    const subject = owner(frame);
    return subject === null || subject.modifiers[target] === undefined ? value : modify(frame, subject, value);
  };
}

function compilePool(node: NodeOf<"pool">): Run {
  const { source, at, purpose } = node;
  const roller = compileRoller(node.roller);
  if (node.modifiers.length > 0 || "group" in source || source.sides === "fate" || source.sides.kind !== "constant") {
    const pool = { ...mapPool(node, compile), at, purpose };
    return (frame) => new PoolRoll(pool, (part) => part(frame) as number, frame.dice, roller(frame)).total();
  }
  const sides = source.sides.value as number;
  if (source.count.kind === "constant" && source.count.value === 1) {
    checkHandful({ count: 1, sides }, at);
    if (node.roller === undefined) return (frame) => frame.dice.draw(sides, frame.self, purpose);
    return (frame) => frame.dice.draw(sides, roller(frame), purpose);
  }
  const howMany = compile(source.count);
  return (frame) => {
    const who = roller(frame);
    const count = howMany(frame) as number;
    checkHandful({ count, sides }, at);
    let total = 0;
    for (let i = 0; i < count; i++) total += frame.dice.draw(sides, who, purpose);
    return total;
  };
}
