/**
 * The exact joint distribution of a formula's value and its flags.
 *
 * Dice are independent, and only a name (`let`) can make two parts of a formula depend on each other. So the solver
 * tries each value of each name in turn, and inside that does arithmetic on whole distributions. Whatever has no
 * dice runs as the compiled formula, so no rule is stated twice. A part depends only on the names it reads, so its
 * outcomes are remembered by their values, which keeps a long chain of names from multiplying out.
 */

import { choose, constant } from "../../formula/check/nodes.ts";
import type { Flag, Node, NodeOf } from "../../formula/check/tree.ts";
import { childrenOf, mapChildren } from "../../formula/check/walk.ts";
import { compile } from "../../formula/run/compile.ts";
import { Frame } from "../../formula/run/frame.ts";
import type { Subject, Unrolled, Value } from "../../formula/value.ts";
import { type Branch, type Branching, collect, FlagTray, remembered, replay } from "./branches.ts";
import { Bins, certain, type Spread } from "./distribution.ts";
import { COST, type Effort } from "./effort.ts";
import { combine, combines } from "./independent.ts";
import { Survey } from "./survey.ts";

/** Bit `n` of an outcome's flags stands for `flags[n]`. The frame is left as it was, and its dice are never drawn. */
export function solve(
  node: Node,
  frame: Frame,
  effort: Effort,
  tray: FlagTray = new FlagTray(),
): { outcomes: Branch[]; flags: readonly Flag[] } {
  return { outcomes: new Solver(node, frame.self, frame.locals, tray, effort).outcomes(), flags: tray.flags };
}

/** The distribution of a number, or of yes and no as 1 and 0, whatever flags go with it. */
export function solveTotal(node: Node, frame: Frame, effort: Effort): Spread {
  return new Solver(node, frame.self, frame.locals, new FlagTray(), effort).spread(node);
}

class Solver {
  private readonly survey = new Survey();
  private readonly branchings = new Map<Node, Branching>();
  private readonly spreads = new Map<Node, () => Spread>();
  private readonly frame: Frame;
  /** A local stays set after its `let`. These are the ones that something reads there. */
  private readonly escaping: readonly number[];
  private spareLocal: number;

  constructor(
    private readonly root: Node,
    self: Subject | null,
    locals: readonly Value[],
    private readonly tray: FlagTray,
    private readonly effort: Effort,
  ) {
    const { reads, sets } = this.survey.of(root);
    this.frame = new Frame(tray, self, [...locals]);
    this.escaping = [...sets].filter((index) => reads.has(index));
    this.spareLocal = Math.max(locals.length, ...reads, ...sets) + 1;
  }

  outcomes(): Branch[] {
    return collect(this.branching(this.root), this.effort);
  }

  spread(node: Node): Spread {
    if (node.kind === "constant") return certain(Number(node.value));
    const find = this.spreads.get(node) ?? this.remembering(node, () => this.findSpread(node));
    this.spreads.set(node, find);
    return find();
  }

  private findSpread(node: Node): Spread {
    this.effort.spend(2 * COST.object);
    if (this.isIndependent(node)) return combine(node, (part) => this.spread(part), this.effort);
    const bins = new Bins(this.effort);
    this.branching(node)(1, 0, (value, chance) => bins.add(Number(value), chance));
    return bins.spread(this.effort.endless && this.survey.of(node).random);
  }

  private branching(node: Node): Branching {
    const branching = this.branchings.get(node) ?? this.plan(node);
    this.branchings.set(node, branching);
    return branching;
  }

  private plan(node: Node): Branching {
    if (!this.survey.of(node).random) return this.compiled(node);
    if (this.isIndependent(node)) return this.spreadOut(node);
    if (node.kind === "let") return this.binding(node);
    if (node.kind === "if") {
      const [test, yes, no] = [this.merged(node.test), this.branching(node.yes), this.branching(node.no)];
      return (chance, flags, next) => test(chance, flags, (value, p, raised) => (value ? yes : no)(p, raised, next));
    }
    if (node.kind === "binary" && (node.op === "and" || node.op === "or")) {
      const [yes, no] = node.op === "and" ? [node.right, constant(false)] : [constant(true), node.right];
      return this.branching(choose(node.left, yes, no, node.type));
    }
    if (node.kind === "raise" && this.survey.of(node.body).random) {
      const value = { ...node, body: constant(null) };
      return this.binding({
        kind: "let",
        type: node.type,
        index: this.spareLocal++,
        label: "",
        value,
        body: node.body,
      });
    }
    if (node.kind === "unroll" && !this.survey.of(node.of).random) return this.unrolling(node);
    return this.branching(this.named(node));
  }

  private compiled(node: Node): Branching {
    const { frame, tray, effort } = this;
    const run = compile(node);
    const cost = COST.call + this.survey.of(node).size * COST.cell;
    return (chance, flags, next) => {
      effort.spend(cost);
      tray.raised = flags;
      const value = run(frame);
      next(value, chance, tray.raised);
    };
  }

  private spreadOut(node: Node): Branching {
    const outcomes = (): Branch[] => {
      const { totals, chances } = this.spread(node);
      this.effort.spend(totals.length * 3 * COST.call);
      const isFlag = node.type.kind === "flag";
      return totals.map((total, i) => ({ value: isFlag ? total === 1 : total, flags: 0, chance: chances[i] ?? 0 }));
    };
    return replay(this.remembering(node, outcomes), this.effort);
  }

  private binding({ index, value, body }: NodeOf<"let">): Branching {
    const { locals } = this.frame;
    const forgets = [...this.survey.of(value).reads].some((read) => !this.survey.of(body).reads.has(read));
    const [each, rest] = [this.merged(value), forgets ? this.merged(body) : this.branching(body)];
    return (chance, flags, next) => {
      const before = locals[index] as Value;
      each(chance, flags, (found, p, raised) => {
        locals[index] = found;
        rest(p, raised, next);
      });
      locals[index] = before;
    };
  }

  private unrolling({ of }: NodeOf<"unroll">): Branching {
    const read = compile(of);
    const known = new Map<Unrolled, Branch[]>();
    return replay(() => {
      const held = read(this.frame) as Unrolled | null;
      if (held === null) return [{ value: 0, flags: 0, chance: 1 }];
      const outcomes =
        known.get(held) ?? new Solver(held.node, held.self, [held.it], this.tray, this.effort).outcomes();
      known.set(held, outcomes);
      return outcomes;
    }, this.effort);
  }

  /** Turns a node's operands, up to the last that blocks solving, into `let` names: `let a = d6 in f(a)`. */
  private named(node: Node): Node {
    const last = childrenOf(node).findLastIndex((child, place) => this.isInTheWay(node, child, place));
    const names: { index: number; value: Node }[] = [];
    let place = 0;
    const inner = mapChildren(node, (value) => {
      const here = place++;
      if (here > last || (isItem(node, here) && this.isPlain(value))) return value;
      const index = this.spareLocal++;
      names.push({ index, value });
      return { kind: "local", type: value.type, index, label: "" };
    });
    return names.reduceRight((body, name) => ({ kind: "let", type: node.type, label: "", ...name, body }), inner);
  }

  private isIndependent(node: Node): boolean {
    if (node.kind === "pool") return !childrenOf(node).some((child, place) => this.isInTheWay(node, child, place));
    return combines(node) && this.survey.of(node).random && this.isPlain(node);
  }

  private isInTheWay(node: Node, child: Node, place: number): boolean {
    const random = this.survey.of(child).random && !isItem(node, place);
    return random || (node.kind === "pool" && !this.isPlain(child));
  }

  /** Whether its value is all that comes of it. */
  private isPlain(node: Node): boolean {
    return !this.survey.of(node).raises && !this.leaks(node);
  }

  private leaks(node: Node): boolean {
    return this.escaping.some((index) => this.survey.of(node).sets.has(index));
  }

  /** Its branching with equal outcomes joined, where nothing later can tell them apart. */
  private merged(node: Node): Branching {
    const branching = this.branching(node);
    if (!this.survey.of(node).random || this.isIndependent(node) || this.leaks(node)) return branching;
    return replay(
      this.remembering(node, () => collect(branching, this.effort)),
      this.effort,
    );
  }

  private remembering<T>(node: Node, find: () => T): () => T {
    return remembered(find, this.frame.locals, [...this.survey.of(node).reads]);
  }
}

/** Whether a pool can take this operand as a whole distribution: an item of a group, or the number of dice. */
function isItem(node: Node, place: number): boolean {
  return node.kind === "pool" && place < ("group" in node.source ? node.source.group.length : 1);
}
