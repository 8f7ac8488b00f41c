import { choose, constant } from "../../formula/check/nodes.ts";
import type { Node } from "../../formula/check/tree.ts";
import { childrenOf, localsRead, walk } from "../../formula/check/walk.ts";
import { checkHandful } from "../../formula/dice/pool.ts";
import { PoolDie } from "../../formula/dice/pool-dice.ts";
import { shown } from "../../formula/explain/trace.ts";
import { compile } from "../../formula/run/compile.ts";
import { Frame } from "../../formula/run/frame.ts";
import type { Slot } from "../../formula/value.ts";
import type { Assignment, PoolRule, Stages } from "../../game/model/play/choice.ts";
import { faceClasses, handfuls } from "../../odds/pools/handfuls.ts";
import type { Branch } from "../../odds/solve/branches.ts";
import type { Effort } from "../../odds/solve/effort.ts";
import { solveTotal } from "../../odds/solve/solve.ts";
import { NO_DICE } from "../state/instance.ts";

/** The ways in which a check's pools can fall, told apart no more finely than its rules can tell them. */
export class PoolOdds {
  private readonly known = new Map<string, readonly Branch[]>();
  private readonly formulas: readonly Node[];
  /** The locals and fields that can change during the roll. */
  private readonly changing: ReadonlySet<number | Slot>;

  constructor(
    private readonly stages: Stages,
    private readonly frame: Frame,
    private readonly effort: Effort,
  ) {
    const choices = stages.sides.flatMap((side) => side.choices);
    const assignments = [...stages.roll, ...choices.flatMap((choice) => choice.assignments)];
    const costs = choices.flatMap((choice) => choice.costs);
    this.formulas = [
      stages.settle,
      ...assignments.flatMap((it) => (it.kind === "value" ? [it.value] : [it.pool.count, it.pool.die, it.again?.test])),
      ...choices.flatMap((it) => [...it.when, it.times, it.amount?.max, it.most, it.default]),
      ...costs.map(({ amount }) => amount),
    ].flatMap((formula) => formula?.node ?? []);
    this.changing = new Set([
      ...assignments.map(({ index }) => index),
      ...walk(stages.settle.node).flatMap((node) => (node.kind === "let" ? node.index : [])),
      ...choices.flatMap(({ amount }) => amount?.index ?? []),
      ...costs.flatMap(({ field }) => [field, ...field.dependents]),
    ]);
  }

  /** For a first roll, or else for a reroll of the dice at some positions. */
  ways({ index, pool }: Assignment & { kind: "pool" }, thrown: readonly number[] | undefined): readonly Branch[] {
    const { frame } = this;
    const count = thrown?.length ?? pool.count.read(frame);
    checkHandful({ count, sides: 1 }, 0);
    const key = `${index} ${count} ${childrenOf(pool.die.node).map((part) => shown(compile(part)(frame)))}`;
    const fresh = this.known.get(key) ?? this.solve(index, pool, count);
    this.known.set(key, fresh);
    if (!thrown) return fresh;
    const kept = (frame.locals[index] as readonly PoolDie[]).filter((_, at) => !thrown.includes(at));
    if (kept.length === 0) return fresh;
    return fresh.map((way) => ({ ...way, value: [...kept, ...(way.value as readonly PoolDie[])] }));
  }

  private solve(index: number, { die }: PoolRule, count: number): Branch[] {
    const classes = faceClasses(solveTotal(die.node, this.frame, this.effort), this.signature(index));
    const dice = new Map(classes.map(({ face }) => [face, new PoolDie(face)]));
    return handfuls(classes, count, this.effort).map(({ faces, chance }) => ({
      value: faces.map((face) => dice.get(face) as PoolDie),
      flags: 0,
      chance,
    }));
  }

  /** Gives what the rules can learn of one face of a pool. Faces with the same signature play alike. */
  private signature(index: number): (face: number) => string {
    const isIt = (node: Node): boolean => node.kind === "local" && node.index === index;
    const nodes = this.formulas.flatMap(walk);
    const gathers = nodes.flatMap((node) => (node.kind === "gather" && isIt(node.from) ? node : []));
    const rerolls = this.stages.sides
      .flatMap(({ choices }) => choices.flatMap(({ assignments }) => assignments))
      .flatMap((it) => (it.kind === "pool" && it.index === index && it.again ? it.again : []));
    const readings = [
      ...gathers.map((it) => ({ die: it.index, node: choose(it.where, it.each, constant(null), it.each.type) })),
      ...rerolls.map(({ die, test }) => ({ die, node: test.node })),
    ];
    const isFixed = (node: Node): boolean =>
      !this.changing.has(node.kind === "local" ? node.index : node.kind === "field" ? node.slot : -1);
    const gatherLocals = new Set(nodes.flatMap((node) => (node.kind === "gather" ? node.index : [])));
    const isPlain =
      nodes.filter(isIt).length === gathers.length &&
      gathers.every(({ fold }) => fold !== "first" && fold !== "best") &&
      readings.every(
        ({ die, node }) =>
          walk(node).every(isFixed) && localsRead(node).every((it) => it === die || !gatherLocals.has(it)),
      );
    if (!isPlain) return String;

    const trial = new Frame(NO_DICE, this.frame.self, this.frame.locals.slice());
    const runs = readings.map(({ die, node }) => ({ die, run: compile(node) }));
    return (face) =>
      runs
        .map(({ die, run }) => {
          trial.locals[die] = new PoolDie(face);
          return run(trial);
        })
        .join();
  }
}
