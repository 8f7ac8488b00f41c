import { renderValue } from "../../formula/explain/render.ts";
import { type Roll, roll } from "../../formula/run/roll.ts";
import { withDice } from "../input/dice.ts";
import { type FormulaFlags, formulaReader, pointingAt, refuseOptions } from "../input/formula-input.ts";
import { print } from "../output/print.ts";

/** The words are one formula, so `roll 2d6 + 3` needs no quotes. */
export async function run(words: string[], flags: FormulaFlags): Promise<void> {
  refuseOptions(words);
  const text = words.join(" ");
  const read = await formulaReader(flags);
  const rolled = pointingAt(text, () => withDice(flags, (dice) => roll(read(text), dice)));
  print(flags, rolled, () => describe(rolled));
}

function describe({ working, term, comment, reading, warnings, flags }: Roll): string {
  return [
    `${working} = ${renderValue(term.value)}${comment && `  # ${comment}`}`,
    `Read as: ${reading}`,
    ...flags.map((flag) => `Flag: ${flag}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ].join("\n");
}
