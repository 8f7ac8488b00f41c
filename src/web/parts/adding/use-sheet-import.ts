import { useEffect, useMemo, useState } from "react";
import type { DecimalMark } from "../../../authoring/import/cells/digits.ts";
import type { Destination } from "../../../authoring/import/destinations.ts";
import { PAST_LIMIT, SHEET_LIMITS } from "../../../authoring/import/files/grid.ts";
import { type Imported, importList } from "../../../authoring/import/import-list.ts";
import type { FileSettings, Rows } from "../../../authoring/import/rows.ts";
import { parseNumber } from "../../../game/document/doc-cursor.ts";
import type { Problem } from "../../../game/document/problem.ts";
import type { Game } from "../../../game/model/game.ts";

/** What the user has said about how to read the spreadsheet. */
interface Answers {
  readonly sheet?: string;
  readonly encoding?: string;
  readonly decimal?: DecimalMark;
  readonly chosen: Readonly<Record<number, string | null>>;
  /** As typed, by the coin or word. */
  readonly worth: ReadonlyMap<string, string>;
}

export interface Spreadsheet {
  readonly source: string | File;
  readonly rows: Rows | undefined;
  readonly imported: Imported | undefined;
  readonly problems: readonly Problem[];
  readonly answers: Answers;
  take(source: string | File): void;
  answer(change: Partial<Answers>): void;
  match(column: number, key: string | null): void;
  /** Forgets the matches that were chosen by hand. */
  rematch(): void;
}

const UNANSWERED: Answers = { chosen: {}, worth: new Map() };

export function useSheetImport(game: Game, to: Destination): Spreadsheet {
  const [source, setSource] = useState<string | File>("");
  const [rows, setRows] = useState<Rows>();
  const [answers, setAnswers] = useState(UNANSWERED);
  const { sheet, encoding, decimal, chosen, worth } = answers;
  useEffect(() => {
    let wanted = true;
    if (source === "") setRows(undefined);
    else readSource(source, { sheet, encoding, usualSheet: to.key }).then((found) => wanted && setRows(found));
    return () => {
      wanted = false;
    };
  }, [source, sheet, encoding, to.key]);
  const imported = useMemo(() => {
    const amounts = [...worth].map(([word, typed]) => [word, parseNumber(typed) ?? 0] as const);
    const settings = { chosen, decimal, worth: new Map(amounts.filter(([, amount]) => amount > 0)) };
    return rows?.ok ? importList(game, to, rows.value, settings) : undefined;
  }, [game, to, rows, chosen, decimal, worth]);
  const answer = (change: Partial<Answers>): void => setAnswers({ ...answers, ...change });
  return {
    source,
    rows,
    imported,
    problems: rows && !rows.ok ? rows.problems : (imported?.problems ?? []),
    answers,
    take(next) {
      if (typeof next !== "string" || typeof source !== "string" || next === "") setAnswers(UNANSWERED);
      setSource(next);
    },
    answer,
    match: (column, key) => answer({ chosen: { ...chosen, [column]: key } }),
    rematch: () => answer({ chosen: {} }),
  };
}

/** The readers of spreadsheets are large, and most additions need none. */
export async function readSource(source: string | File, settings: FileSettings): Promise<Rows> {
  const { readRows } = await import("../../../authoring/import/rows.ts");
  if (typeof source === "string") return readRows(source, "The pasted text", settings);
  const refuse = (cause: string): Rows => ({
    ok: false,
    sheets: [],
    problems: [{ message: `${source.name} ${cause}` }],
  });
  if (source.size > SHEET_LIMITS.bytes) return refuse(PAST_LIMIT.bytes);
  // A browser will not read a file again once it has changed on the disk.
  const bytes = await source.arrayBuffer().catch(() => undefined);
  return bytes
    ? readRows(new Uint8Array(bytes), source.name, settings)
    : refuse("has changed or moved; choose it again");
}
