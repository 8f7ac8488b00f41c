import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { type Grid, PAST_LIMIT, SHEET_LIMITS, textCell, UnreadableFile } from "./grid.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLED_ROWS = 50;
const QUOTED_CELL = /(?<=^|[\t;,|\n]) *(?:"[^"]*")+/g;

/** A line of CSV or Markdown whose first cell is a number or a range. */
const KEYED_ROW = /^\|? *"?[\d\-–+ ]+"? *[,;|](?!\d{3})/;

/** The cells of CSV, TSV or pasted text. With `mayBeProse`, commas part cells only where they follow a row's number. */
export function readDelimited(saved: string, mayBeProse = false): Grid {
  const text = saved.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const stated = /^"?sep=(.)"?\n/i.exec(text);
  const body = (stated ? text.slice(stated[0].length - 1) : text).trimEnd();
  // Parsing is slow, so the size is measured first, on an outline in which each quoted cell is one letter.
  const outline = body.replace(QUOTED_CELL, "q");
  const lines = outline.split("\n", SHEET_LIMITS.rows);
  const sample = lines.slice(0, SAMPLED_ROWS);
  const isProse = mayBeProse && 2 * sample.filter((line) => KEYED_ROW.test(line)).length < sample.length;
  const delimiter = stated?.[1] ?? (isProse ? "\t" : evenestDelimiter(sample));
  if (count(outline, delimiter) > SHEET_LIMITS.cells) {
    const isWide = lines.some((line) => count(line, delimiter) >= SHEET_LIMITS.columns);
    throw new UnreadableFile(isWide ? PAST_LIMIT.columns : PAST_LIMIT.cells);
  }
  if (/[^\s;,|]/.test(outline.slice(lines.join("\n").length))) throw new UnreadableFile(PAST_LIMIT.rows);
  const rows = records(body, delimiter).map((row) => row.map(textCell));
  if (rows.slice(SHEET_LIMITS.rows).some((row) => row.some(Boolean))) throw new UnreadableFile(PAST_LIMIT.rows);
  if (rows.some((row) => row.slice(SHEET_LIMITS.columns).some(Boolean))) throw new UnreadableFile(PAST_LIMIT.columns);
  return rows.map((row) => row.slice(0, SHEET_LIMITS.columns));
}

function records(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      to: 2 * SHEET_LIMITS.rows,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UnreadableFile(`has a quotation mark that is never closed (row ${Number(error.records) + 1})`);
  }
}

/** The delimiter that cuts the most lines into the same number of cells. */
function evenestDelimiter(lines: readonly string[]): string {
  const scores = DELIMITERS.map((delimiter) => {
    const cuts = lines.map((line) => count(line, delimiter)).filter(Boolean);
    return Math.max(0, ...cuts.map((each) => cuts.filter((other) => other === each).length));
  });
  const best = Math.max(...scores);
  // A one-column list has no delimiter, so this falls back to a tab, which splits nothing.
  return DELIMITERS[scores.indexOf(best)] ?? "\t";
}

function count(text: string, character: string): number {
  let found = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === character) found++;
  return found;
}
