// A block's text is runs of rows, with spaces between. A run is a digit for each edge of its first row's spans; then `*`
// and a digit if that row repeats; then `+` and, for each next row, a digit for how far each two of its edges have moved.
import type { Spans } from "./spans.ts";
import { eachSpan } from "./spans.ts";

/** A block's width, in cells. */
export const BLOCK = 64;
export const FULL_BLOCK = "0=*=";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_=";
const VALUES = Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
/** An edge can move from 3 cells left to 4 right between rows, so two moves fit one digit. */
const [MOVES, LEFTMOST] = [8, -3];
/** So many rows alike are shorter as a run of their own. */
const WORTH_A_RUN = 6;

/** Rows that a `*` repeats are one object. */
export function rowsOfBlock(text = "*="): Spans[] {
  const rows: Spans[] = [];
  const valueAt = (digits: string, index: number): number => VALUES[digits.charCodeAt(index)] as number;
  for (const run of text.split(" ")) {
    const [head = "", moves = ""] = run.split("+");
    const [edges = "", times = "1"] = head.split("*");
    let spans: number[] = [];
    for (let index = 0; index < edges.length; index++) spans.push(valueAt(edges, index));
    for (let count = valueAt(times, 0); count > 0; count--) rows.push(spans);
    for (let at = 0; at < moves.length; at += spans.length / 2) {
      spans = spans.map((edge, index) => {
        const pair = valueAt(moves, at + Math.floor(index / 2));
        return edge + LEFTMOST + (index % 2 === 0 ? Math.floor(pair / MOVES) : pair % MOVES);
      });
      rows.push(spans);
    }
  }
  return rows;
}

/** There is no text for a block that is empty. */
export function textOfBlock(rows: readonly Spans[]): string | undefined {
  if (rows.every(({ length }) => length === 0)) return undefined;
  const texts = rows.map((spans) => spans.map((edge) => DIGITS[edge]).join(""));
  const alikeFrom = (start: number): number => {
    let end = start + 1;
    while (texts[end] === texts[start]) end++;
    return end - start;
  };
  const runs: string[] = [];
  for (let row = 0; row < BLOCK; ) {
    const times = alikeFrom(row);
    const head = times > 1 ? `${texts[row]}*${DIGITS[times]}` : `${texts[row]}`;
    let moves = "";
    for (row += times; row < BLOCK && alikeFrom(row) < WORTH_A_RUN; row++) {
      const digits = movesBetween(rows[row - 1] as Spans, rows[row] as Spans);
      if (!digits) break;
      moves += digits;
    }
    runs.push(moves ? `${head}+${moves}` : head);
  }
  return runs.join(" ");
}

/** The digits that make one row of the one before it, if any do. */
function movesBetween(before: Spans, after: Spans): string | undefined {
  const moves = after.map((edge, index) => edge - (before[index] ?? Number.NaN) - LEFTMOST);
  if (before.length !== after.length || !moves.every((move) => move >= 0 && move < MOVES)) return undefined;
  let digits = "";
  eachSpan(moves, (start, end) => {
    digits += DIGITS[start * MOVES + end];
  });
  return digits;
}
