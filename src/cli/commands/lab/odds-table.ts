import { readCharacter } from "../../../character/file.ts";
import { diskReader } from "../../../files/disk.ts";
import { loadRules } from "../../../game/load/read.ts";
import { oddsTables } from "../../../lab/report/odds-table.ts";
import { Unusable, usable } from "../../exit.ts";
import type { Flags } from "../../flags.ts";
import { readAxis } from "../../input/trial.ts";
import { gridText, report } from "../../output/grid.ts";

export function run(id: string, check: string, inputs: string[], flags: Flags & { character?: string }): void {
  const game = usable(loadRules(id, diskReader, flags.option));
  const roller = flags.character === undefined ? {} : usable(readCharacter(flags.character, diskReader, { game })).data;
  const grids = oddsTables(game, { check, roller, axes: inputs.map(readAxis) });
  if (typeof grids === "string") throw new Unusable(grids);
  const tables = grids.map(({ title, columns, rows }) => ({ title, columns: columns.map(({ label }) => label), rows }));
  report(
    flags,
    { tables },
    grids,
    grids.map((grid) => gridText(grid)),
  );
}
