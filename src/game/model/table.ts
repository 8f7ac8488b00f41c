import type { TypedTable } from "../../formula/check/scope.ts";
import type { About } from "./about.ts";

export interface TableRow {
  /** As written, such as "5-6". */
  readonly key: string;
  /** The numbers that it covers, in a table that is looked up by number. */
  readonly range: Range | undefined;
  readonly result: number | string;
}

export interface Range {
  readonly low: number;
  readonly high: number;
}

export interface GameTable extends TypedTable {
  readonly about: About;
  readonly rows: readonly TableRow[];
}
