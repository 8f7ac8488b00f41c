import { listedDice, secureDice, seededDice } from "../../formula/dice/dice.ts";
import type { Dice } from "../../formula/run/frame.ts";
import { Unusable } from "../exit.ts";
import type { Flags } from "../flags.ts";

/** Runs `work` with the dice that `--dice` or `--seed` asks for. Listed faces that are left over are an error. */
export function withDice<T>({ dice, seed }: Flags, work: (dice: Dice) => T): T {
  if (dice === undefined) return work(seed === undefined ? secureDice() : seededDice(seed));
  if (seed !== undefined) throw new Unusable("Give either --dice or --seed, not both.");
  const listed = listedDice(dice);
  const result = work(listed);
  listed.finish();
  return result;
}
