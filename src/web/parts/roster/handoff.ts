import type { DataMap } from "../../../game/document/data.ts";
import type { Encounter } from "../../../game/model/encounter.ts";
import type { Rules } from "../../../table/state/state.ts";
import { hrefOf } from "../../ui/browser/address.ts";
import { recall, remember } from "../../ui/browser/storage.ts";

/** Where the lab finds what a table has handed it, in place of a game's id. */
export const FROM_TABLE = "table";

const KEPT = "lab";

/** A fight as a table would play it. The party is the first side. */
export interface Handoff {
  readonly rules: Rules;
  readonly encounter: Encounter;
  /** The table's characters that are in no side, because nobody plays them. */
  readonly unplayed: readonly DataMap[];
}
[];

/** Plays a fight in the lab, in a new tab so that the table stays open. */
export function openInLab(handoff: Handoff): void {
  remember(KEPT, JSON.stringify({ ...handoff, id: `${FROM_TABLE}/${Date.now()}` }));
  // Clears this tab's own handoff, because the new tab inherits this tab's session storage.
  remember(KEPT, undefined, "tab");
  open(hrefOf(`/lab/${FROM_TABLE}`), "_blank");
}

/** Each tab keeps the fight that it was opened on, whatever is handed over later. */
export function handedOver(): (Handoff & { readonly id: string }) | undefined {
  const text = recall(KEPT, "tab") ?? recall(KEPT);
  remember(KEPT, text, "tab");
  return text === undefined ? undefined : JSON.parse(text);
}
