// Warnings about dice: a roll that can fall off its table, and an outcome that can never come up.

import { locate } from "../character/finding.ts";
import { constant } from "../formula/check/nodes.ts";
import type { Node, NodeOf } from "../formula/check/tree.ts";
import { childrenOf, hasDice, mapChildren, walk } from "../formula/check/walk.ts";
import { FormulaError } from "../formula/error.ts";
import { compile } from "../formula/run/compile.ts";
import { Frame } from "../formula/run/frame.ts";
import type { Value } from "../formula/value.ts";
import type { Problem } from "../game/document/problem.ts";
import { describeProblem } from "../game/document/problem.ts";
import type { Game } from "../game/model/game.ts";
import type { Check } from "../game/model/play/check.ts";
import type { CheckStep } from "../game/model/play/step.ts";
import { chances } from "../odds/chances.ts";
import { NO_DICE } from "../rules/state/instance.ts";

/** The most combinations of numbers that are tried for one check. */
const MOST_TRIED = 300_000;

export function tableGaps({ vocabulary }: Game): Problem[] {
  const gaps = vocabulary.tableRolls.flatMap(({ roll, hasRow, at }) => {
    const missed = totalsOf(roll)?.filter((total) => !hasRow(total)) ?? [];
    const listed = `${missed.slice(0, 3).join(", ")}${missed.length > 3 ? " and more" : ""}`;
    return missed.length > 0 ? { message: `this can roll ${listed}, for which the table has no row`, at } : [];
  });
  // A procedure's formulas are read again wherever it is used.
  return [...new Map(gaps.map((gap) => [describeProblem(gap), gap])).values()];
}

/** Every total of a roll, if nothing but its dice decides them. */
function totalsOf(roll: Node): readonly number[] | undefined {
  if (walk(roll).some(({ kind }) => ["field", "local", "native", "unroll", "modified"].includes(kind)))
    return undefined;
  try {
    return chances(roll, new Frame(NO_DICE, null, [])).total.totals;
  } catch (error) {
    if (error instanceof FormulaError) return undefined;
    throw error;
  }
}

/** The outcomes that no character could get, whatever its numbers and whatever the inputs. */
export function deadOutcomes(game: Game): Problem[] {
  return game.checks.flatMap((check) =>
    impossibleOutcomes(game, check).map((name) => {
      const message = `'${name}' can never come up: the dice cannot meet its condition, or an outcome above it always comes first`;
      return locate({ message, path: ["checks", check.key, "outcomes", name] }, game.doc);
    }),
  );
}

export function impossibleOutcomes(game: Game, { outcomes, plain, opposed }: Check): string[] {
  const steps = [plain, opposed].flatMap((routine) => routine?.steps.filter((step) => step.kind === "check") ?? []);
  const reached = outcomes.length > 0 ? steps.flatMap((step) => new Unknowns(step, game).outcomes()) : [];
  return outcomes.filter((name) => !reached.includes(name));
}

/** Rewrites a check's outcome as sums and comparisons of a few unknowns, and tries each combination of their values. */
class Unknowns {
  /** The values of the check's names, by local. */
  private readonly named = new Map<number, Node>();
  /** By what each stands for. Without `values` it may be any number. */
  private readonly unknowns = new Map<unknown, { index: number; values: readonly Value[] | undefined }>();
  private readonly isModified: boolean;

  constructor(
    private readonly step: CheckStep,
    { vocabulary }: Game,
  ) {
    for (const node of walk(step.stages?.settle.node ?? step.roll.node))
      if (node.kind === "let") this.named.set(node.index, node.value);
    const choices = step.stages?.sides.flatMap((side) => side.choices) ?? [];
    const changed = choices.flatMap(({ assignments }) => assignments.map(({ index }) => index));
    for (const each of step.stages?.roll ?? [])
      if (each.kind === "value" && !changed.includes(each.index)) this.named.set(each.index, each.value.node);
    const traits = vocabulary.entityTypes.flatMap((type) => [type, ...type.entries].map((it) => it.traits));
    this.isModified = [...traits, ...vocabulary.sheets.map((it) => it.traits)].some(({ modifiers }) =>
      modifiers.some(({ target }) => target === step.rule.target),
    );
  }

  outcomes(): readonly string[] {
    const { outcome, rule } = this.step;
    const plain = this.rewrite(outcome?.node ?? constant(""));
    const written = walk(plain).flatMap((it) =>
      it.kind === "constant" && typeof it.value === "number" ? it.value : [],
    );
    const near = [0, ...written].flatMap((it) => [it, it - 1, it + 1, it + 0.5, -it, 2 * it, 10 * it, 100 * it]);
    const anyNumber = [...new Set([...near, 2, 3, 5, 7, -1000, 1000])];
    const ranges = [...this.unknowns.values()].map(({ values }) => values ?? anyNumber);
    if (ranges.reduce((product, { length }) => product * length, 1) > MOST_TRIED) return rule.outcomes;

    const [run, frame, reached] = [compile(plain), new Frame(NO_DICE, null, []), new Set<string>()];
    const tryFrom = (index: number): void => {
      if (index === ranges.length) reached.add(run(frame) as string);
      for (const value of ranges[index] ?? []) {
        frame.locals[index] = value;
        tryFrom(index + 1);
      }
    };
    tryFrom(0);
    return [...reached];
  }

  private rewrite(node: Node): Node {
    const value = node.kind === "local" ? this.named.get(node.index) : undefined;
    if (value) return hasDice(value) ? this.unknown(node, this.rolled(value)) : this.rewrite(value);
    if (node.kind === "constant") return node;
    if (node.kind === "label" || (node.kind === "modified" && !this.isModified)) return this.rewrite(node.of);
    const isWorkable = ["unary", "binary", "if", "math"].includes(node.kind) && !divides(node);
    const isPlain = (it: Node): boolean =>
      it.kind === "constant" || ["number", "flag"].includes(it.type.kind) || it.kind === "if";
    if (isWorkable && childrenOf(node).every(isPlain)) return mapChildren(node, (child) => this.rewrite(child));
    return this.unknown(node, node.type.kind === "flag" ? [true, false] : this.oneDieOf(node));
  }

  private rolled(value: Node): readonly Value[] | undefined {
    if (value.type.kind === "flag") return [true, false];
    return totalsOf(value.kind === "modified" && !this.isModified ? value.of : value);
  }

  /** The faces that the highest or lowest die of a pool can show. An empty pool gives 0. */
  private oneDieOf(node: Node): readonly number[] | undefined {
    const [from, count] = node.kind === "native" && node.native.name !== "matches" ? node.args : [];
    const pool = this.step.stages?.roll.find(({ index }) => from?.kind === "local" && index === from.index);
    const faces = pool?.kind === "pool" && !count ? totalsOf(pool.pool.die.node) : undefined;
    return faces && [0, ...faces];
  }

  private unknown(node: Node, values: readonly Value[] | undefined): Node {
    const key =
      node.kind === "local" ? node.index : node.kind === "field" && node.of.kind !== "field" ? nameOfField(node) : node;
    const { index } = this.unknowns.get(key) ?? { index: this.unknowns.size };
    this.unknowns.set(key, { index, values });
    return { kind: "local", type: node.type, index, label: "" };
  }
}

/** A division by an unknown could fail, so it is itself an unknown. */
function divides(node: Node): boolean {
  return node.kind === "binary" && node.op === "/" && !(node.right.kind === "constant" && node.right.value !== 0);
}

function nameOfField({ of, slot, base }: NodeOf<"field">): unknown {
  return of.kind === "local" || of.kind === "self" ? `${"index" in of ? of.index : "self"} ${slot.index} ${base}` : {};
}
