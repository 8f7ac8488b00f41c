import type { ExampleResult } from "../../../../examples/run.ts";
import type { DataMap } from "../../../../game/document/data.ts";
import type { Doc } from "../../../../game/document/doc.ts";
import type { Problem } from "../../../../game/document/problem.ts";
import type { Files, Shelf } from "../../../../game/load/memory-reader.ts";

export interface Job {
  readonly files: Files;
  readonly main: string;
  readonly shelf: Shelf;
  /** The server's reading of a followed folder, which may extend a game that the browser cannot reach. */
  readonly served?: Doc | undefined;
}

/** A version of the game with no problems. */
export interface Playable {
  readonly doc: Doc;
  /** A character to show, for a game that has no ready-made one. */
  readonly sample: DataMap;
  /** Showing it would hold up typing. */
  readonly slow: boolean;
}

/** What the worker finds. The examples come in a second message, since they take longer. */
export interface Verdict {
  readonly problems: readonly Problem[];
  /** What is allowed, but probably not meant. They come with the examples. */
  readonly warnings?: readonly Problem[] | undefined;
  /** The files as one tree, whenever they can be read at all. */
  readonly doc?: Doc;
  readonly playable?: Playable;
  readonly examples?: readonly ExampleResult[];
}
