import { isSame } from "../../state/patch.ts";
import type { BuilderChoice } from "./choice.ts";

/**
 * A draft with one more choice. One that undoes or replaces an earlier choice takes that out of the draft instead,
 * so what is not saved yet can always be changed, and the table never hears of it.
 */
export function withChoice(
  choices: readonly BuilderChoice[],
  choice: BuilderChoice,
  open: boolean,
): readonly BuilderChoice[] {
  const index = choices.findLastIndex((earlier) => supersedes(choice, earlier));
  const earlier = choices[index];
  if (!earlier) return changesNothing(choice) ? choices : [...choices, choice];
  // On an open sheet the undoing choice is appended, so that the choices in between replay as they were made.
  if (open && index < choices.length - 1) return [...choices, choice];
  if (earlier.kind !== choice.kind) return choices.toSpliced(index, 1);
  const merged =
    choice.kind === "raise" && earlier.kind === "raise" ? { ...choice, by: earlier.by + choice.by } : choice;
  const isOnlyOne = !choices.slice(0, index).some((other) => supersedes(choice, other));
  return isOnlyOne && changesNothing(merged) ? choices.toSpliced(index, 1) : choices.with(index, merged);
}

/** Whether a choice undoes or replaces an earlier one. */
export function supersedes(choice: BuilderChoice, earlier: BuilderChoice): boolean {
  switch (choice.kind) {
    case "takeBack":
      return earlier.kind === "buy" && earlier.thing === choice.thing && earlier.purchase === choice.purchase;
    case "putBack":
      return earlier.kind === "take" && earlier.field === choice.field && earlier.name === choice.name;
    case "removeEntry":
      return earlier.kind === "addEntry" && earlier.group === choice.group && earlier.name === choice.name;
    case "pick":
      return earlier.kind === "pick" && earlier.field === choice.field;
    case "set":
    case "raise":
      return earlier.kind === choice.kind && earlier.thing === choice.thing && earlier.field === choice.field;
    default:
      return false;
  }
}

function changesNothing(choice: BuilderChoice): boolean {
  if (choice.kind === "set") return isSame(choice.from, choice.value);
  return (choice.kind === "raise" && choice.by === 0) || (choice.kind === "pick" && choice.from === choice.name);
}
