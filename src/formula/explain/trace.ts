import type { Node, NodeOf } from "../check/tree.ts";
import { PoolRoll } from "../dice/roll-pool.ts";
import { LIMITS, tooManyDraws } from "../limits.ts";
import { applyMath, lookUp, operate } from "../run/arithmetic.ts";
import { gather } from "../run/fold.ts";
import type { Frame } from "../run/frame.ts";
import type { Meter } from "../run/meter.ts";
import { readSlot } from "../run/operand.ts";
import { maximumFrame, unrolledFrame } from "../run/subframe.ts";
import type { Subject, Unrolled, Value } from "../value.ts";
import { SEVERAL_OWNERS, type Term, termsIn } from "./term.ts";

/** Rolls a formula and keeps its working. It draws the same dice in the same order as the compiled form. */
export function trace(node: Node, frame: Frame): { value: Value; term: Term } {
  const { meter } = frame;
  const tracer = new Tracer(meter);
  const term = meter ? meter.run(() => tracer.term(node, frame)) : tracer.term(node, frame);
  return { value: tracer.value, term };
}

/** A value as a term holds it. */
export function shown(value: Value): Term["value"] {
  if (typeof value !== "object" || value === null) return value;
  if ("run" in value) return value.text;
  return "slots" in value ? value.name : value.map((subject) => subject.name).join(", ");
}

/**
 * A name stands for its whole working, until this many terms and dice have been repeated that way. After that it is
 * only a labeled number, or a working could double with each `let`.
 */
const MOST_REPEATED = 2_000;

class Tracer {
  /** The value of the term last given. The term itself holds only the name of a subject. */
  value: Value = null;
  private draws = 0;
  private repeated = 0;

  constructor(private readonly meter: Meter | undefined) {}

  term(node: Node, frame: Frame): Term {
    this.meter?.charge(10);
    switch (node.kind) {
      case "constant":
        return this.leaf(node.value, node.label);
      case "self":
        return this.leaf(frame.self, undefined);
      case "local":
        return this.local(node, frame);
      case "field":
        return this.field(node, frame);
      case "unary": {
        const of = this.term(node.of, frame);
        return this.result(node.op === "not" ? !this.value : 0 - (this.value as number), node.op, [of]);
      }
      case "binary":
        return this.binary(node, frame);
      case "if": {
        const before = this.draws;
        const test = this.term(node.test, frame);
        const rolled = this.draws > before;
        const branch = this.term(this.value ? node.yes : node.no, frame);
        return rolled ? this.result(this.value, "then", [test, branch]) : branch;
      }
      case "math": {
        const parts: Term[] = [];
        const args = node.args.map((arg) => this.into(parts, arg, frame));
        return this.result(applyMath(node.name, args), node.name, parts);
      }
      case "native":
        return this.native(node, frame);
      case "lookup": {
        const key = this.term(node.key, frame);
        return { ...this.result(lookUp(node.table, this.value), "lookup", [key]), label: node.table.name };
      }
      case "let":
        return this.binding(node, frame);
      case "label": {
        const of = this.term(node.of, frame);
        return isBare(of) ? { ...of, label: node.label } : { value: of.value, label: node.label, parts: [of] };
      }
      case "pool":
        return this.pool(node, frame);
      case "unroll": {
        const held = this.read(node.of, frame) as Unrolled | null;
        if (held === null) return this.leaf(0, undefined);
        return this.term(held.node, unrolledFrame(held, frame.dice, this.roller(node.roller, frame), node.purpose));
      }
      case "maximum": {
        const top = maximumFrame(frame);
        top.terms = frame.terms;
        const of = this.term(node.of, top);
        return this.result(this.value, "maximum", [of]);
      }
      case "raise":
        if (this.read(node.when, frame)) {
          frame.dice.raise(node.flag, this.roller(node.roller, frame), node.tell && { sentence: node.tell, frame });
        }
        return this.term(node.body, frame);
      case "modified":
        return this.modified(node, frame);
      case "gather":
        return this.gather(node, frame);
    }
  }

  /** It shows as a labeled number, which is as secret as whatever went into it. */
  private native({ native, args }: NodeOf<"native">, frame: Frame): Term {
    const parts: Term[] = [];
    const values = args.map((arg) => this.into(parts, arg, frame));
    const leaf = this.leaf(native.run(values), native.name.charAt(0).toUpperCase() + native.name.slice(1));
    return withOwnerOf(parts, leaf);
  }

  private local({ index, label }: NodeOf<"local">, frame: Frame): Term {
    const leaf = this.leaf(frame.locals[index] as Value, label);
    const term = frame.terms?.[index];
    if (term === undefined) return leaf;
    if (this.repeats(term)) return term;
    return withOwnerOf([term], leaf);
  }

  private repeats(term: Term): boolean {
    this.repeated += 1 + (term.dice?.length ?? 0);
    return this.repeated <= MOST_REPEATED && (term.parts ?? []).every((part) => this.repeats(part));
  }

  private field({ of, slot, base }: NodeOf<"field">, frame: Frame): Term {
    const before = this.draws;
    const whose = this.term(of, frame);
    const subject = this.value as Subject | null;
    this.value = base && subject ? subject.base(slot.index) : readSlot(subject, slot.index, slot.blank);
    const term = subject ? subject.cite(slot.index, base) : this.leaf(slot.blank, slot.label);
    return this.draws > before ? this.result(this.value, "then", [whose, term]) : term;
  }

  private binary({ op, left, right, at }: NodeOf<"binary">, frame: Frame): Term {
    const first = this.term(left, frame);
    const known = this.value;
    if (op === "and" ? !known : op === "or" && known) return this.result(known, op, [first]);
    const second = this.term(right, frame);
    return this.result(op === "and" || op === "or" ? this.value : operate(op, known, this.value, at), op, [
      first,
      second,
    ]);
  }

  private binding({ index, label, value, body }: NodeOf<"let">, frame: Frame): Term {
    const before = this.draws;
    const term = this.term(value, frame);
    const rolled = this.draws > before;
    frame.locals[index] = this.value;
    frame.terms ??= [];
    frame.terms[index] = isBare(term) ? { ...term, label } : term;
    const result = this.term(body, frame);
    // Dice that only decided something would otherwise vanish from the working.
    return rolled && !termsIn(result).has(term) ? this.result(this.value, "then", [term, result]) : result;
  }

  private pool(node: NodeOf<"pool">, frame: Frame): Term {
    const parts: Term[] = [];
    const roller = this.roller(node.roller, frame);
    const roll = new PoolRoll(node, (part) => this.into(parts, part, frame) as number, frame.dice, roller);
    this.draws += roll.draws;
    this.meter?.charge(roll.draws);
    if (this.draws > LIMITS.draws) throw tooManyDraws(node.at);
    const value = roll.total();
    const { notation } = roll.settled;
    this.value = value;
    if (node.settled !== undefined) return { value, notation, dice: roll.dice };
    if ("group" in node.source) {
      const items = parts.map((part, index) => {
        if (index >= roll.dice.length) return { value: part.value, op: "setting", parts: [part] };
        return roll.dice[index]?.dropped ? { value: part.value, op: "dropped", parts: [part] } : part;
      });
      return { value, op: "group", notation, parts: items };
    }
    if (parts.every(isBare)) return { value, notation, dice: roll.dice };
    return { value, notation, dice: roll.dice, parts: parts.filter((part) => !isBare(part)) };
  }

  private modified({ of, subject, target, inputs }: NodeOf<"modified">, frame: Frame): Term {
    const plain = this.term(of, frame);
    const owner = this.read(subject, frame) as Subject | null;
    const given = (): Value[] => inputs.map((input) => this.read(input, frame));
    const term = owner?.modifiers[target] === undefined ? plain : owner.modifyTerm(target, plain, given());
    this.value = term.value;
    return term;
  }

  private gather({ fold, from, index, where, each }: NodeOf<"gather">, frame: Frame): Term {
    const parts: Term[] = [];
    const { owner } = this.term(from, frame);
    if (frame.terms !== undefined) frame.terms[index] = undefined;
    const passing = (): Value => this.read(where, frame);
    const value = gather(fold, this.value, frame, index, passing, () => this.into(parts, each, frame));
    const term = this.result(value, fold, parts);
    return owner === undefined ? term : { ...term, owner };
  }

  private roller(node: Node | undefined, frame: Frame): Subject | null {
    return node === undefined ? frame.self : (this.read(node, frame) as Subject | null);
  }

  private read(node: Node, frame: Frame): Value {
    this.term(node, frame);
    return this.value;
  }

  private into(parts: Term[], node: Node, frame: Frame): Value {
    parts.push(this.term(node, frame));
    return this.value;
  }

  private leaf(value: Value, label: string | undefined): Term {
    this.value = value;
    return label === undefined ? { value: shown(value) } : { value: shown(value), label };
  }

  private result(value: Value, op: string, parts: readonly Term[]): Term {
    this.value = value;
    return { value: shown(value), op, parts };
  }
}

function withOwnerOf(workings: readonly Term[], leaf: Term): Term {
  const [owner, other] = new Set(workings.flatMap((it) => [...termsIn(it)]).flatMap((each) => each.owner ?? []));
  return owner === undefined ? leaf : { ...leaf, owner: other === undefined ? owner : SEVERAL_OWNERS };
}

/** A plain number, with nothing to say about it. */
function isBare(term: Term): boolean {
  return term.label === undefined && term.parts === undefined && term.dice === undefined && term.owner === undefined;
}
