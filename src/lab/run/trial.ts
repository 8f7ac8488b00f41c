import type { Doc } from "../../game/document/doc.ts";
import type { OptionValues } from "../../game/load/game.ts";
import type { Encounter } from "../../game/model/encounter.ts";

/** An encounter under one set of rules. It is plain data, so that it can be sent to a thread. */
export interface Trial {
  readonly doc: Doc;
  readonly options: OptionValues;
  readonly encounter: Encounter;
}

export const LAB_LIMITS = {
  /** After this many a fight is unfinished. */
  rounds: 100,
  /** In one run. */
  fights: 100_000_000,
  threads: 64,
  /** Values in one sweep, or along one side of an odds table. */
  steps: 50,
} as const;
