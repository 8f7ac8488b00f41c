import type { Cell, Grid } from "./grid.ts";
import type { Interval } from "./interval.ts";
import type { Difference } from "./pairing.ts";
import type { CombatantResult, Results } from "./results.ts";

type Column = Grid["columns"][number];

const column =
  (kind: Column["kind"]) =>
  (label: string): Column => ({ label, kind });
const [text, number, share, change] = [column("text"), column("number"), column("share"), column("change")];

const spread = ({ value, low, high }: Interval): Cell[] => [value, low, high];

export function winsGrid({ sides }: Results): Grid {
  return {
    title: "Wins, with a 95% interval",
    columns: [text("Side"), ...["Wins", "Low", "High"].map(share)],
    rows: sides.map(({ name, wins }) => [name, ...spread(wins)]),
  };
}

export function roundsGrid({ rounds, fights }: Results): Grid {
  return {
    title: "When fights end",
    columns: [text("Round"), share("Fights")],
    rows: rounds.map((each) => [String(each.round), each.fights / fights]),
  };
}

export function combatantsGrid({ combatants }: Results): Grid {
  const labels = [...new Set(combatants.flatMap(({ flags }) => flags.map(({ label }) => label)))].sort();
  const anyFled = combatants.some(({ fled }) => fled > 0);
  const row = ({ name, side, down, fled, dealt, taken, flags }: CombatantResult): Cell[] => [
    ...[name, side, down, ...(anyFled ? [fled] : []), dealt, taken],
    ...labels.map((label) => flags.find((flag) => flag.label === label)?.times ?? 0),
  ];
  return {
    title: "In an average fight",
    columns: [
      ...["Combatant", "Side"].map(text),
      ...["Goes down", ...(anyFled ? ["Flees"] : [])].map(share),
      ...["Damage dealt", "Damage taken", ...labels].map(number),
    ],
    rows: combatants.map(row),
  };
}

export function differencesGrid(all: readonly Difference[]): Grid {
  return {
    title: "Wins, and their change in points with a 95% interval",
    columns: [text("Side"), share("A"), share("B"), ...["B − A", "Low", "High"].map(change)],
    rows: all.map((each) => [each.name, each.before.value, each.after.value, ...spread(each.change)]),
  };
}

export function verdictOf({ name, change: { value, low, high } }: Difference): string {
  const points = (share: number): string => Math.abs(share * 100).toFixed(1);
  if (low <= 0 && high >= 0) {
    return `No clear difference: any change in the wins of ${name} is under ${points(Math.max(-low, high))} points.`;
  }
  return `With B, the wins of ${name} ${value > 0 ? "rise" : "fall"} by ${points(value)} points.`;
}

/** A row for each value. The intervals are the first side's: of its wins, and of their change from the row above. */
export function sweepGrid(name: string, values: readonly string[], all: readonly Results[]): Grid {
  const [first = "", ...others] = all[0]?.sides.map((side) => `${side.name} wins`) ?? [];
  return {
    title: "Wins, and their change in points from the row above, with 95% intervals",
    columns: [
      text(name),
      ...[first, "Low", "High", ...others, "Unfinished"].map(share),
      number("Rounds"),
      ...["Change", "Change low", "Change high"].map(change),
    ],
    rows: all.map(({ sides, unfinished, fights, meanRounds, changes: [step] }, index) => [
      values[index] ?? "",
      ...sides.flatMap(({ wins }, place) => (place === 0 ? spread(wins) : wins.value)),
      unfinished / fights,
      meanRounds ?? "",
      ...(step ? spread(step.change) : ["", "", ""]),
    ]),
  };
}
