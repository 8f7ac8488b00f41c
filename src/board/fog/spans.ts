/** The cells of one row that are in an area, in order: from the first number up to the second, and so on. */
export type Spans = readonly number[];

/** An area of cells, by row. A row that is missing is empty. */
export type CellRows = (Spans | undefined)[];

export const NO_SPANS: Spans = [];

export function withSpan(spans: Spans, start: number, end: number): Spans {
  return replaced(spans, start, end, true);
}

export function withoutSpan(spans: Spans, start: number, end: number): Spans {
  return replaced(spans, start, end, false);
}

function replaced(spans: Spans, start: number, end: number, isIn: boolean): Spans {
  if (start >= end) return spans;
  let before = 0;
  while ((spans[before] ?? Infinity) < start) before++;
  let after = before;
  while (after < spans.length && (spans[after] as number) <= end) after++;
  // An odd number of edges to the left of a cell means that it is in the area.
  const changesAtStart = (before % 2 === 1) !== isIn;
  const changesAtEnd = (after % 2 === 1) !== isIn;
  if (before === after && !changesAtStart) return spans;
  const result = spans.slice(0, before);
  if (changesAtStart) result.push(start);
  if (changesAtEnd) result.push(end);
  for (let index = after; index < spans.length; index++) result.push(spans[index] as number);
  return result;
}

export function eachSpan(spans: Spans | undefined, visit: (start: number, end: number) => void): void {
  for (let index = 0; spans && index < spans.length; index += 2)
    visit(spans[index] as number, spans[index + 1] as number);
}

export function commonSpans(one: Spans, other: Spans): Spans {
  let common = one;
  eachSpan([-Infinity, ...other, Infinity], (start, end) => {
    common = withoutSpan(common, start, end);
  });
  return common;
}

export function hasCell(spans: Spans | undefined, column: number): boolean {
  let edges = 0;
  while ((spans?.[edges] ?? Infinity) <= column) edges++;
  return edges % 2 === 1;
}

export function coversSpan(spans: Spans, start: number, end: number): boolean {
  const next = spans.findIndex((edge) => edge > start);
  return next % 2 === 1 && (spans[next] as number) >= end;
}
