import type { DataMap } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import type { SheetKind } from "../../game/model/sheet/sheet-kind.ts";
import { blankSheet } from "../../rules/state/company.ts";
import type { ActorRecord } from "../state/state.ts";
import { newRecord } from "../state/state.ts";

export function sheetKindOf({ vocabulary }: Game, data: DataMap | null): SheetKind | undefined {
  return typeof data?.sheet === "string" ? vocabulary.sheet(data.sheet) : undefined;
}

/** Whether an actor is the sheet of this kind that everyone shares. */
export function isShared(
  game: Game,
  kind: SheetKind | undefined,
  actor: { kind: string; data: DataMap | null },
): boolean {
  return kind?.shared === true && actor.kind === "sheet" && sheetKindOf(game, actor.data) === kind;
}

/** A blank one of each shared sheet that a table lacks. */
export function missingSheets(game: Game, present: readonly ActorRecord[], scene: string): ActorRecord[] {
  return game.vocabulary.sheets
    .filter((kind) => kind.shared && !present.some((record) => isShared(game, kind, record)))
    .map((kind) => newRecord("sheet", blankSheet(kind), scene));
}
