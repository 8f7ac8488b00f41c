import { constant } from "../../formula/check/nodes.ts";
import type { Node } from "../../formula/check/tree.ts";
import { hasDice, localsRead, mapChildren, walk } from "../../formula/check/walk.ts";
import { formulaOf } from "../../game/load/formula.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Assignment, Stages } from "../../game/model/play/choice.ts";

/**
 * Writes a name's dice into the one formula that reads it, wherever both are always rolled together. The odds solver
 * then works out `max(first, second)` from two distributions, in place of trying every pair.
 */
export function fuser({
  roll,
  settle,
  raise,
  sides,
}: Stages): (assignments: readonly Assignment[]) => readonly Assignment[] {
  const choices = sides.flatMap((side) => side.choices);
  const lists = [roll, ...choices.map(({ assignments }) => assignments)];
  const tests = choices.flatMap((it) => [
    ...it.when,
    it.times,
    it.amount?.max,
    it.most,
    it.default,
    ...it.costs.map(({ amount }) => amount),
  ]);
  const pools = lists.flat().flatMap((it) => (it.kind === "pool" ? [it.pool.count, it.pool.die, it.again?.test] : []));
  const readElsewhere = new Set(
    [settle, raise, ...tests, ...pools].flatMap((formula) => (formula ? localsRead(formula.node) : [])),
  );
  const readsOf = (list: readonly Assignment[], index: number): number[] =>
    list.flatMap((it) => (it.kind === "value" ? localsRead(it.value.node) : [])).filter((read) => read === index);
  const isPlainRoll = (it: Assignment, index: number): boolean =>
    it.kind === "value" &&
    it.index === index &&
    hasDice(it.value.node) &&
    !walk(it.value.node).some(({ kind }) => kind === "raise");
  const fusable = roll
    .map(({ index }) => index)
    .filter((index) => !readElsewhere.has(index))
    .filter((index) =>
      lists.every((list) => {
        const [at, reads] = [list.findIndex((it) => it.index === index), readsOf(list, index).length];
        if (at < 0) return reads === 0;
        return isPlainRoll(list[at] as Assignment, index) && reads === 1 && readsOf(list.slice(at), index).length === 1;
      }),
    );

  const fused = new Map(lists.map((list) => [list, fusable.reduce(writtenIn, list)]));
  return (assignments) => fused.get(assignments) ?? assignments;
}

/** The name keeps its place in the list, with no dice. */
function writtenIn(list: readonly Assignment[], index: number): readonly Assignment[] {
  const source = list.find((it) => it.index === index);
  if (source?.kind !== "value") return list;
  const replaced = (node: Node): Node =>
    node.kind === "local" && node.index === index ? source.value.node : mapChildren(node, replaced);
  const isInLoop = ({ node }: GameFormula): boolean =>
    walk(node).some((it) => (it.kind === "gather" || it.kind === "pool") && localsRead(it).includes(index));
  if (list.some((it) => it.kind === "value" && isInLoop(it.value))) return list;
  return list.map((it) =>
    it.kind === "pool" ? it : { ...it, value: formulaOf(it === source ? constant(0) : replaced(it.value.node)) },
  );
}
