/** Lines of a book as plain sentences, with each row of a table as one. */
export const flat = (lines) =>
  lines.flatMap(({ label, text, lines = [], rows = [] }) => [
    ...(label || text ? [[label, text].filter(Boolean).join(": ")] : []),
    ...rows.map(({ key, result }) => `${key} | ${result}`),
    ...flat(lines),
  ]);
