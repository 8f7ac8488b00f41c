import { createContext, useContext } from "react";
import type { Ledger } from "../../../../character/points/ledger.ts";
import type { DataMap } from "../../../../game/document/data.ts";
import type { Method } from "../../../../game/model/building.ts";
import type { Terms } from "../../../../table/sheets/advance/access.ts";
import type { BuilderChoice } from "../../../../table/sheets/advance/choice.ts";
import type { Passport } from "../../../../table/sheets/travel/passport.ts";

/** What the builder's steps share. */
export interface BuilderState {
  readonly ledger: Ledger;
  /** A new character is rolled and picks a method. One in play already has its numbers. */
  readonly isNew: boolean;
  readonly terms: Terms;
  /** What has been chosen for a character in play, and is not saved yet. */
  readonly choices: readonly BuilderChoice[];
  /** Makes a choice, or changes nothing and gives the refusal. */
  choose(choice: BuilderChoice): string | undefined;
  /** The method that was picked for each group, by their keys. */
  readonly methods: Readonly<Record<string, string>>;
  pickMethod(method: Method): void;
  /** For a new character only: keeps what `work` does to the ledger. */
  change(work: (ledger: Ledger) => void): void;
  /** For a new character only: puts another sheet in its place. */
  replace(data: DataMap): void;
  /** For a new character only: notes where its sheet has come from. */
  setPassport(passport: Passport | undefined): void;
  /** The total of each of a method's rolls, or nothing if the table refused. */
  roll(method: Method, typed?: boolean): Promise<readonly number[] | undefined>;
}

export const BuilderContext = createContext<BuilderState | undefined>(undefined);

export function useBuilder(): BuilderState {
  const builder = useContext(BuilderContext);
  if (!builder) throw new Error("Only a step of the builder can use its bench.");
  return builder;
}
