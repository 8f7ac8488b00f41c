import type { Flag, Node } from "../formula/check/tree.ts";
import type { Frame } from "../formula/run/frame.ts";
import { Bins, type Distribution } from "./solve/distribution.ts";
import { Effort } from "./solve/effort.ts";
import { solve } from "./solve/solve.ts";
import { cleanChance } from "./statistics.ts";

/** Far less than any screen shows, yet shallow enough that two endless dice pair up in a few milliseconds. */
const CUT = 1e-15;

/**
 * The distribution of a formula's total (yes and no are 1 and 0), and the chance of each flag that it can raise.
 * Throws `TooCostly` past the limit on work.
 */
export function chances(node: Node, frame: Frame): { total: Distribution; flags: Map<Flag, number> } {
  const { outcomes, flags } = solve(node, frame, new Effort(CUT));
  const bins = new Bins();
  for (const { value, chance } of outcomes) bins.add(Number(value), chance);
  const { totals, chances: found } = bins.spread(false);
  const chanceOf = (bit: number): number =>
    cleanChance(outcomes.reduce((sum, outcome) => (outcome.flags & (1 << bit) ? sum + outcome.chance : sum), 0));
  return {
    total: { totals, chances: found.map(cleanChance) },
    flags: new Map(flags.map((flag, bit) => [flag, chanceOf(bit)])),
  };
}
