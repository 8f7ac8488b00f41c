/**
 * Turns a checked tree into closures. The lab runs these millions of times, so the commonest shapes get a closure of
 * their own that calls no other and allocates nothing.
 */

import type { Flag, Node, NodeOf } from "../check/tree.ts";
import { walk } from "../check/walk.ts";
import { checkHandful, mapPool } from "../dice/pool.ts";
import { PoolRoll } from "../dice/roll-pool.ts";
import { NOTHING, type Subject, type Unrolled, type Value } from "../value.ts";
import { lookUp, ONE_ARGUMENT } from "./arithmetic.ts";
import { compileBinary } from "./compile-binary.ts";
import { gather } from "./fold.ts";
import type { Frame, Run } from "./frame.ts";
import { Operand, readSlot } from "./operand.ts";
import { maximumFrame, unrolledFrame } from "./subframe.ts";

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
      const of = operand<number>(node.of);
      return node.op === "not" ? (frame) => !of.read(frame) : (frame) => 0 - of.read(frame);
    }
    case "binary":
      return compileBinary(node, operand);
    case "if": {
      const [test, yes, no] = [operand(node.test), operand(node.yes), operand(node.no)];
      return (frame) => (test.read(frame) ? yes : no).read(frame);
    }
    case "math":
      return compileMath(node);
    case "native": {
      const [{ native }, args] = [node, node.args.map(compile)];
      return (frame) => native.run(args.map((arg) => arg(frame)));
    }
    case "lookup": {
      const [{ table }, key] = [node, compile(node.key)];
      return (frame) => lookUp(table, key(frame));
    }
    case "let":
    case "raise":
      return compileSequence(node);
    case "label":
      return compile(node.of);
    case "pool":
      return compilePool(node);
    case "unroll": {
      const [{ purpose }, of, roller] = [node, operand<Unrolled | null>(node.of), compileRoller(node.roller)];
      return (frame) => {
        const held = of.read(frame);
        return held === null ? 0 : held.run(unrolledFrame(held, frame.dice, roller.read(frame), purpose));
      };
    }
    case "maximum": {
      const of = compile(node.of);
      return (frame) => of(maximumFrame(frame));
    }
    case "modified":
      return compileModified(node);
    case "gather":
      return compileGather(node);
  }
}

/** Parts in a formula that the limit on steps bounds well enough. */
const SMALL = 100;

/** Compiles all of a rule's formula, which with a game's dice written out can be far longer than its text. */
export function compileWhole(node: Node): Run {
  const [run, size] = [compile(node), walk(node).length];
  if (size <= SMALL) return run;
  return (frame) => {
    frame.meter?.charge(size);
    return run(frame);
  };
}

function compileGather(node: NodeOf<"gather">): Run {
  const [{ fold, index }, from, where, each] = [node, compile(node.from), compile(node.where), compile(node.each)];
  const size = walk(node).length;
  const run: Run = (frame) => {
    const list = from(frame) as readonly Subject[] | null;
    frame.meter?.charge(size * (list?.length ?? 0));
    return gather(fold, list, frame, index, where, each);
  };
  const alone: Run = (frame) => frame.meter?.run(() => run(frame)) ?? null;
  return (frame) => (frame.meter?.running === false ? alone(frame) : run(frame));
}

function operand<T extends Value = Value>(node: Node): Operand<T> {
  return new Operand(node, compile(node));
}

function compileRoller(node: Node | undefined): Operand<Subject | null> {
  return operand(node ?? { kind: "self", type: NOTHING });
}

/** Names and flags that follow one another, as a check's do, run in one loop. */
function compileSequence(first: Node): Run {
  const links: { index: number; flag: Flag | undefined; value: Operand; roller: Operand<Subject | null> }[] = [];
  let node = first;
  for (; node.kind === "let" || node.kind === "raise"; node = node.body) {
    if (node.kind === "let")
      links.push({ index: node.index, flag: undefined, value: operand(node.value), roller: compileRoller(undefined) });
    else links.push({ index: 0, flag: node.flag, value: operand(node.when), roller: compileRoller(node.roller) });
  }
  const body = operand(node);
  return (frame) => {
    for (const link of links) {
      const value = link.value.read(frame);
      if (link.flag === undefined) frame.locals[link.index] = value;
      else if (value) frame.dice.raise(link.flag, link.roller.run(frame));
    }
    return body.read(frame);
  };
}

function compileField({ of, slot: { index, blank }, base }: NodeOf<"field">): Run {
  const subject = operand<Subject | null>(of);
  if (!base) return (frame) => readSlot(subject.read(frame), index, blank);
  return (frame) => {
    const found = subject.read(frame);
    return found === null ? blank : found.base(index);
  };
}

function compileMath(node: NodeOf<"math">): Run {
  const { name, args } = node;
  const [first] = args;
  if (first === undefined) throw new Error(`${name} was checked without an argument`);
  const of = operand<number>(first);
  if (name === "min" || name === "max") {
    const rest = args.slice(1).map((arg) => operand<number>(arg));
    return (frame) => {
      let best = of.read(frame);
      for (const arg of rest) {
        const value = arg.read(frame);
        if (name === "min" ? value < best : value > best) best = value;
      }
      return best;
    };
  }
  if (name === "number") return (frame) => +of.read(frame);
  if (name === "floor") return (frame) => Math.floor(of.read(frame));
  const apply = ONE_ARGUMENT[name];
  return (frame) => apply(of.read(frame));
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
    const subject = owner.read(frame);
    return subject === null || subject.modifiers[target] === undefined ? value : modify(frame, subject, value);
  };
}

function compilePool(node: NodeOf<"pool">): Run {
  const { source, at, purpose } = node;
  const roller = compileRoller(node.roller);
  if (node.modifiers.length > 0 || "group" in source || source.sides === "fate" || source.sides.kind !== "constant") {
    const pool = { ...mapPool(node, compile), at, purpose };
    return (frame) => {
      const roll = new PoolRoll(pool, (part) => part(frame) as number, frame.dice, roller.read(frame));
      frame.meter?.charge(roll.draws);
      return roll.total();
    };
  }
  const sides = source.sides.value as number;
  if (source.count.kind === "constant" && source.count.value === 1) {
    checkHandful({ count: 1, sides }, at);
    if (node.roller === undefined) return (frame) => frame.dice.draw(sides, frame.self, purpose);
    return (frame) => frame.dice.draw(sides, roller.read(frame), purpose);
  }
  const howMany = compile(source.count);
  return (frame) => {
    const who = roller.read(frame);
    const count = howMany(frame) as number;
    checkHandful({ count, sides }, at);
    frame.meter?.charge(count);
    let total = 0;
    for (let i = 0; i < count; i++) total += frame.dice.draw(sides, who, purpose);
    return total;
  };
}
