import { createGunzip } from "node:zlib";
import { LONGEST_LINE, MOST_TIMES } from "../../table/migrations/export-file.ts";
import { Rejection } from "../http/rejection.ts";
import { hasMoreValuesThan } from "./json-size.ts";

const MB = 2 ** 20;
const mostValuesInLine = 5_000_000;
const newline = 10;

/** The JSON lines of a gzipped file, each with its length. A file that unpacks past a limit gives none. */
export async function* unpackLines(file: Buffer): AsyncGenerator<{ data: unknown; length: number }> {
  await measure(file);
  let rest = "";
  for await (const text of createGunzip().end(file).setEncoding("utf8") as AsyncIterable<string>) {
    const [first, ...others] = text.split("\n");
    rest += first;
    for (const next of others) {
      if (hasMoreValuesThan(rest, mostValuesInLine)) throw pastLimit("5,000,000 values in one line");
      yield { data: JSON.parse(rest), length: rest.length };
      rest = next;
    }
  }
}

/** Unpacks the file and keeps none of it, which is quick and takes no memory. */
async function measure(file: Buffer): Promise<void> {
  let [size, lineStart] = [0, 0];
  for await (const chunk of createGunzip({ chunkSize: MB }).end(file) as AsyncIterable<Buffer>) {
    const end = chunk.lastIndexOf(newline);
    if (end >= 0) lineStart = size + end;
    size += chunk.length;
    if (size - lineStart > LONGEST_LINE) throw pastLimit(`${LONGEST_LINE / MB} MB in one line`);
    if (size > LONGEST_LINE + file.length * MOST_TIMES) throw pastLimit(`${MOST_TIMES} times its own size`);
  }
}

function pastLimit(limit: string): Rejection {
  return new Rejection(413, `That file unpacks to more than the limit of ${limit}, so it was not imported.`);
}
