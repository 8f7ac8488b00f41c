import { choose, constant } from "../../formula/check/nodes.ts";
import type { Node } from "../../formula/check/tree.ts";
import { childrenOf, localsRead, walk } from "../../formula/check/walk.ts";
import { checkHandful } from "../../formula/dice/pool.ts";
import { PoolDie } from "../../formula/dice/pool-dice.ts";
import { shown } from "../../formula/explain/trace.ts";
import { compile } from "../../formula/run/compile.ts";
import { Frame } from "../../formula/run/frame.ts";
import type { Slot, Value } from "../../formula/value.ts";
import type { Assignment, PoolRule, Stages } from "../../game/model/play/choice.ts";
import { faceClasses, handfuls } from "../../odds/pools/handfuls.ts";
import type { Branch } from "../../odds/solve/branches.ts";
import type { Effort } from "../../odds/solve/effort.ts";
import { COST } from "../../odds/solve/effort.ts";
import { solveTotal } from "../../odds/solve/solve.ts";
import { NO_DICE } from "../state/instance.ts";

type Reading = (frame: Frame) => Value;

interface Readings {
  readonly reads: readonly Reading[];
  /** Handfuls that read alike still do with one more die, so they can be merged a die at a time. */
  readonly addUp: boolean;
}

/** The ways in which a check's pools can fall, told apart no more finely than its rules can tell them. */
export class PoolOdds {
  private readonly known = new Map<string, readonly Branch[]>();
  private readonly readings = new Map<number, Readings | undefined>();
  private readonly sizes = new Map<PoolRule, readonly Reading[]>();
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

  /** For a first roll, or else for a reroll of the dice at some positions. No choice follows one that `isFinal`. */
  ways(
    { index, pool }: Assignment & { kind: "pool" },
    thrown: readonly number[] | undefined,
    isFinal: boolean,
  ): readonly Branch[] {
    const { frame } = this;
    const count = thrown?.length ?? pool.count.read(frame);
    checkHandful({ count, sides: 1 }, 0);
    const kept = thrown ? (frame.locals[index] as readonly PoolDie[]).filter((_, at) => !thrown.includes(at)) : [];
    if (count === 0) return [{ value: kept, flags: 0, chance: 1 }];
    const key = `${index} ${this.sizesOf(pool).map((size) => shown(size(frame)))}`;
    return this.remember(`${key} ${count} ${isFinal} ${kept.map(({ face }) => face)}`, () => {
      const readings = isFinal ? this.finalReadings(index) : undefined;
      const joined = (ways: readonly Branch[], more: readonly Branch[]): readonly Branch[] => {
        this.effort.spend(ways.length * more.length * COST.entry);
        const all = ways.flatMap((way) =>
          more.map(({ value, chance }) => ({
            value: [...diceOf(way), ...(value as readonly PoolDie[])],
            flags: 0,
            chance: way.chance * chance,
          })),
        );
        return readings ? this.merged(index, all, readings.reads) : all;
      };
      const fresh = (dice: number): readonly Branch[] =>
        this.remember(`${key} ${dice}`, () => this.solve(index, pool, dice));
      let ways: readonly Branch[] = [{ value: kept, flags: 0, chance: 1 }];
      if (!readings?.addUp) return joined(ways, fresh(count));
      for (let die = 0; die < count; die++) ways = joined(ways, fresh(1));
      return ways;
    });
  }

  /** Whatever decides what kind of die a pool has. */
  private sizesOf(pool: PoolRule): readonly Reading[] {
    const sizes = this.sizes.get(pool) ?? childrenOf(pool.die.node).map((part) => compile(part));
    this.sizes.set(pool, sizes);
    return sizes;
  }

  private remember(key: string, find: () => readonly Branch[]): readonly Branch[] {
    const ways = this.known.get(key) ?? find();
    this.known.set(key, ways);
    return ways;
  }

  private merged(index: number, ways: readonly Branch[], readings: readonly Reading[]): readonly Branch[] {
    const trial = new Frame(NO_DICE, this.frame.self, this.frame.locals.slice());
    const merged = new Map<string, Branch>();
    for (const way of ways) {
      trial.locals[index] = way.value;
      const key = readings.map((read) => read(trial)).join();
      merged.set(key, { ...way, chance: way.chance + (merged.get(key)?.chance ?? 0) });
    }
    return [...merged.values()];
  }

  /** All that the result reads of a pool, unless some of that depends on other dice. Handfuls that read alike are one. */
  private finalReadings(index: number): Readings | undefined {
    if (this.readings.has(index)) return this.readings.get(index);
    const { roll, settle, sides } = this.stages;
    const assignments = [...roll, ...sides.flatMap(({ choices }) => choices.flatMap((it) => it.assignments))];
    const formulas = assignments.flatMap((it) => (it.kind === "value" ? [it.value] : [it.pool.count, it.pool.die]));
    const nodes = [settle, ...formulas].flatMap(({ node }) => walk(node));
    const isIt = (node: Node): boolean => node.kind === "local" && node.index === index;
    const readers = nodes.filter((node) => childrenOf(node).some(isIt));
    const inner = new Set(nodes.flatMap((node) => (node.kind === "gather" ? node.index : [])));
    const isPlain = (reader: Node): boolean =>
      ["number", "flag"].includes(reader.type.kind) &&
      walk(reader).every((node) => isIt(node) || this.isFixed(node)) &&
      localsRead(reader).every((it) => !inner.has(it));
    const readings = { reads: readers.map((reader) => compile(reader)), addUp: readers.every(addsUp) };
    this.readings.set(index, readers.every(isPlain) ? readings : undefined);
    return this.readings.get(index);
  }

  private isFixed(node: Node): boolean {
    return !this.changing.has(node.kind === "local" ? node.index : node.kind === "field" ? node.slot : -1);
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
    const gatherLocals = new Set(nodes.flatMap((node) => (node.kind === "gather" ? node.index : [])));
    const isPlain =
      nodes.filter(isIt).length === gathers.length &&
      gathers.every(({ fold }) => fold !== "first" && fold !== "best") &&
      readings.every(
        ({ die, node }) =>
          walk(node).every((it) => this.isFixed(it)) &&
          localsRead(node).every((it) => it === die || !gatherLocals.has(it)),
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

function addsUp(reader: Node): boolean {
  if (reader.kind === "native") return reader.native.name !== "matches" && reader.args.length === 1;
  const readsOnce = walk(reader).filter(({ kind }) => kind === "gather" || kind === "native").length === 1;
  return reader.kind === "gather" && readsOnce && (reader.fold === "sum" || reader.fold === "any");
}

function diceOf({ value }: Branch): readonly PoolDie[] {
  return value as readonly PoolDie[];
}
