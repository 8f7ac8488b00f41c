import type { Results } from "../../lab/report/results.ts";

/** A run as scripts get it. */
export function resultsData({ fights, sides, rounds, meanRounds, combatants, changes: _, ...rest }: Results): object {
  return {
    fights,
    sides: Object.fromEntries(
      sides.map(({ name, wins: { value, low, high }, worstFight }) => [name, { wins: value, low, high, worstFight }]),
    ),
    ...rest,
    rounds: { mean: meanRounds ?? null, fights: Object.fromEntries(rounds.map((each) => [each.round, each.fights])) },
    combatants: combatants.map((combatant) => ({
      ...combatant,
      flags: Object.fromEntries(combatant.flags.map(({ label, times }) => [label, times])),
    })),
  };
}

/** By side, the change in its wins from the run before. */
export function changesData({ changes }: Results): object {
  return Object.fromEntries(
    changes.map(({ name, change: { value, low, high } }) => [name, { difference: value, low, high }]),
  );
}
