import { renderTerm, renderValue } from "../../formula/explain/render.ts";
import type { Term } from "../../formula/explain/term.ts";
import { finePercent } from "../../odds/percent.ts";
import type { CheckOdds } from "../../rules/checks/preview.ts";
import type { CheckNote, RolledSide } from "../../rules/notes/note.ts";

export function checkData(note: CheckNote, odds: CheckOdds | undefined): object {
  const side = ({ label, working, rolls, choices, flags }: RolledSide): object => ({
    rolled: label,
    total: working.value,
    working: unlabeled(working),
    rolls: rolls?.map((roll) => ({ name: roll.label, total: roll.working.value, working: unlabeled(roll.working) })),
    choices: choices?.map(({ label }) => label),
    flags: flags.map(({ name }) => name),
  });
  const flagOdds = (opposing: boolean): object =>
    Object.fromEntries(
      odds?.flags.filter(({ flag }) => flag.opponent === opposing).map(({ flag, chance }) => [flag.name, chance]) ?? [],
    );
  return {
    ...side(note),
    success: note.success,
    goal: note.goal?.value,
    outcome: note.outcome,
    opponent: note.opponent && side(note.opponent),
    odds: odds && {
      success: odds.success,
      flags: flagOdds(false),
      outcomes: Object.fromEntries(odds.outcomes.map(({ name, chance }) => [name, chance])),
      opponent: note.opponent && { flags: flagOdds(true) },
    },
  };
}

export function checkLines(note: CheckNote, names: Record<string, string>): string[] {
  const side = ({ actor, label, working, rolls = [], choices = [], flags }: RolledSide): string[] => [
    `${names[actor]} rolls ${label}`,
    ...choices.flatMap((choice) => [
      ...choice.before.map((roll) => `  ${roll.label} was ${worked(roll.working)}`),
      `  Chooses: ${choice.label}`,
    ]),
    `  ${worked(working)}${flags.map((flag) => ` (${flag.label})`).join("")}`,
    ...rolls.map((roll) => `  ${roll.label}: ${worked(roll.working)}`),
  ];
  const against = note.goal ? `: ${renderValue(note.working.value)} against ${renderValue(note.goal.value)}` : "";
  return [
    ...side(note),
    ...(note.opponent ? side(note.opponent) : []),
    `${note.outcome ?? (note.success ? "Success" : "Failure")}${against}`,
  ];
}

function unlabeled(working: Term): string {
  return renderTerm({ ...working, label: undefined });
}

function worked(working: Term): string {
  return working.pool ? unlabeled(working) : `${unlabeled(working)} =  ${renderValue(working.value)}`;
}

export function oddsLines(odds: CheckOdds | undefined): string[] {
  if (!odds) return ["The exact odds would take too long to work out."];
  const chances = [
    { name: "success", chance: odds.success },
    ...odds.outcomes,
    ...odds.flags.map(({ flag, chance }) => ({
      name: `${flag.opponent ? "opponent's " : ""}${flag.label.toLowerCase()}`,
      chance,
    })),
  ];
  return [`Odds: ${chances.map(({ name, chance }) => `${name} ${finePercent(chance)}`).join(", ")}`];
}
