import { mapPool } from "../formula/pool.ts";
import type { Node } from "../formula/tree.ts";

/** What the solver needs to know of a node before running it. */
export interface Facts {
  readonly random: boolean;
  readonly raises: boolean;
  /** The locals it reads from outside itself. */
  readonly reads: ReadonlySet<number>;
  readonly sets: ReadonlySet<number>;
  readonly size: number;
}

export class Survey {
  private readonly known = new Map<Node, Facts>();

  of(node: Node): Facts {
    const facts = this.known.get(node) ?? this.survey(node);
    this.known.set(node, facts);
    return facts;
  }

  private survey(node: Node): Facts {
    // A held formula is not known until it is read, so it might do anything.
    let random = node.kind === "pool" || node.kind === "unroll";
    let raises = node.kind === "raise" || node.kind === "unroll";
    let size = 1;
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

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  mapChildren(node, (child) => {
    children.push(child);
    return child;
  });
  return children;
}

/** The same node with each operand replaced, in the order they are worked out. Who rolls never affects the odds. */
export function mapChildren(node: Node, change: (child: Node) => Node): Node {
  switch (node.kind) {
    case "constant":
    case "self":
    case "local":
      return node;
    case "field":
    case "unary":
    case "label":
    case "unroll":
    case "maximum":
      return { ...node, of: change(node.of) };
    case "binary":
      return { ...node, left: change(node.left), right: change(node.right) };
    case "if":
      return { ...node, test: change(node.test), yes: change(node.yes), no: change(node.no) };
    case "math":
      return { ...node, args: node.args.map((arg) => change(arg)) };
    case "lookup":
      return { ...node, key: change(node.key) };
    case "let":
      return { ...node, value: change(node.value), body: change(node.body) };
    case "pool":
      return { ...node, ...mapPool(node, change) };
    case "raise":
      return { ...node, when: change(node.when), body: change(node.body) };
    case "modified":
      return { ...node, of: change(node.of), subject: change(node.subject), inputs: node.inputs.map((i) => change(i)) };
    case "gather":
      return { ...node, from: change(node.from), where: change(node.where), each: change(node.each) };
  }
}
