import { expose } from "comlink";
import { dangerOf, dangerText } from "../../../lab/report/danger.ts";
import type { Staged } from "../../../lab/run/trial.ts";
import type { Rules } from "../../../table/state/state.ts";

/** Enough fights to tell tenths apart, and the time after which fewer will do. */
const [FIGHTS, FEWEST, PATIENCE_MS] = [1000, 50, 1500];

const chores = {
  danger({ doc, options }: Rules, encounter: Staged): string {
    const end = performance.now() + PATIENCE_MS;
    const goesOn = (fights: number): boolean => fights < FEWEST || (fights < FIGHTS && performance.now() < end);
    return dangerText(dangerOf({ doc: JSON.parse(doc), options, encounter }, goesOn), encounter.layout !== undefined);
  },
};

export type DangerChores = typeof chores;

expose(chores);
