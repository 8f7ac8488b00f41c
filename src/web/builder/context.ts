import { createContext, useContext } from "react";
import type { Ledger } from "../../character/ledger.ts";
import type { Method } from "../../game/building.ts";
import type { DataMap } from "../../game/data.ts";

/** What the builder's steps share. */
export interface Bench {
  readonly ledger: Ledger;
  /** A new character is rolled and picks a method. One in play already has its numbers. */
  readonly isNew: boolean;
  /** Whether what the GM awards can be set here. */
  readonly mayAward: boolean;
  /** The method that was picked for each group, by their keys. */
  readonly methods: Readonly<Record<string, string>>;
  pickMethod(method: Method): void;
  /** Keeps what `work` does to the ledger, and hands back its refusal, if any. */
  change(work: (ledger: Ledger) => unknown): string | undefined;
  replace(data: DataMap): void;
  /** The total of each of a method's rolls, or nothing if the table refused. */
  roll(method: Method, typed?: boolean): Promise<readonly number[] | undefined>;
}

export const BenchContext = createContext<Bench | undefined>(undefined);

export function useBench(): Bench {
  const bench = useContext(BenchContext);
  if (!bench) throw new Error("Only a step of the builder can use its bench.");
  return bench;
}
