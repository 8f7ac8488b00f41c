import { type DocCursor, parseNumber } from "../../document/doc-cursor.ts";

/** Notes plain numbers that contradict one another: a `min` above the `max`, or a `start` or `default` outside them. */
export function checkBounds(cursor: DocCursor): void {
  const plain = (key: string): number | undefined => {
    const { doc } = cursor.get(key);
    return doc?.kind === "text" ? parseNumber(doc.text) : undefined;
  };
  const [min = -Infinity, max = Infinity] = [plain("min"), plain("max")];
  for (const key of ["min", "start", "default"]) {
    const value = plain(key) ?? Number.NaN;
    if (value < min) cursor.get(key).fail(`'${key}' is below 'min', which is ${min}`);
    if (value > max) cursor.get(key).fail(`'${key}' is above 'max', which is ${max}`);
  }
}
