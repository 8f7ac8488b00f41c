import type { Node } from "../../formula/check/tree.ts";
import { childrenOf } from "../../formula/check/walk.ts";

/** What the solver needs to know of a node before running it. */
export interface Facts {
  readonly random: boolean;
  readonly raises: boolean;
  /** The locals it reads from outside itself. */
  readonly reads: ReadonlySet<number>;
  readonly sets: ReadonlySet<number>;
  readonly size: number;
}

/** Adding up a group takes as long as working out this many plain nodes. */
const POOL_SIZE = 80;

export class Survey {
  private readonly known = new Map<Node, Facts>();

  of(node: Node): Facts {
    const facts = this.known.get(node) ?? this.survey(node);
    this.known.set(node, facts);
    return facts;
  }

  private survey(node: Node): Facts {
    // A held formula is not known until it is read, so it might do anything.
    let random = (node.kind === "pool" && !("group" in node.source)) || node.kind === "unroll";
    let raises = node.kind === "raise" || node.kind === "unroll";
    let size = node.kind === "pool" ? POOL_SIZE : 1;
    const reads = new Set<number>(node.kind === "local" ? [node.index] : []);
    const sets = new Set<number>();
    for (const child of childrenOf(node)) {
      const facts = this.of(child);
      random ||= facts.random;
      raises ||= facts.raises;
      size += facts.size;
      for (const index of facts.reads) reads.add(index);
      for (const index of facts.sets) sets.add(index);
    }
    if (node.kind === "let" || node.kind === "gather") {
      sets.add(node.index);
      if (!this.of(node.kind === "let" ? node.value : node.from).reads.has(node.index)) reads.delete(node.index);
    }
    const rolled = node.kind !== "maximum";
    return { random: random && rolled, raises: raises && rolled, reads, sets, size };
  }
}
