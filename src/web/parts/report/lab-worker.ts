import { expose } from "comlink";
import { rulesFor } from "../../../lab/run/trial.ts";
// The server lets a worker run compiled fights only if its file has this name.

import type { AskedGame } from "../../../playtest/audit.ts";
import { fightBout } from "../../../playtest/fights/bout.ts";
import type { BoutPool } from "../../../playtest/fights/ring.ts";
import type { Playtest, PlaytestSettings } from "../../../playtest/playtest.ts";
import { playtest } from "../../../playtest/playtest.ts";

const chores = {
  fight: fightBout,
  /** One worker leads, and hands its bouts back to the page, which gives them to the others. */
  lead(
    asked: AskedGame,
    settings: Omit<PlaytestSettings, "progress">,
    size: number,
    play: BoutPool["play"],
    progress: PlaytestSettings["progress"],
  ): Promise<Playtest> {
    return playtest(
      rulesFor(asked),
      asked,
      { ...settings, progress },
      { size, play: (bout, worker) => play(bout, worker) },
    );
  },
};

export type ReportChores = typeof chores;

expose(chores);
