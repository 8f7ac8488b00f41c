import { mapPool } from "../dice/pool.ts";
import type { Node } from "./tree.ts";

/** A node and everything inside it. */
export function walk(node: Node): Node[] {
  const nodes = [node];
  for (const each of nodes) nodes.push(...childrenOf(each));
  return nodes;
}

export function hasDice(node: Node): boolean {
  return walk(node).some(({ kind }) => kind === "pool" || kind === "unroll");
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
    case "native":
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

/** The index of each local that a formula reads and does not set itself. */
export function localsRead(node: Node): number[] {
  const parts = walk(node);
  const inner = new Set(parts.flatMap((part) => (part.kind === "let" || part.kind === "gather" ? part.index : [])));
  return parts.flatMap((part) => (part.kind === "local" && !inner.has(part.index) ? part.index : []));
}
