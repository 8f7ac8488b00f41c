import type { Handlers } from "../draft.ts";
import { gameOf } from "../rules.ts";
import { readSheet } from "../sheet-check.ts";
import { find, newRecord } from "../state.ts";
import { NO_SEAT } from "./seats.ts";

export const BUILDING: Handlers<"character.add"> = {
  "character.add"(draft, { data, seat: chosen }) {
    const seat = draft.isGm ? (chosen ?? null) : draft.sender.id;
    if (seat !== null && !find(draft.state.seats, seat)) return NO_SEAT;
    const sheet = readSheet(gameOf(draft.state.rules), data);
    if (typeof sheet === "string") return sheet;
    // It may have been saved in the middle of another table's fight.
    const { fighting: _fighting, initiative: _initiative, ...calm } = sheet;
    const actor = draft.create("actors", { ...newRecord("character", calm), seat });
    const overridden = Object.keys(sheet.overrides ?? {}).length > 0 || sheet.creature === true;
    draft.say({ actor }, ` comes to the table${overridden ? ", with some values set by hand" : ""}`);
    return undefined;
  },
};
