import type { Node, NodeOf } from "../check/tree.ts";
import { add, divide, multiply } from "./arithmetic.ts";
import type { Run } from "./frame.ts";
import type { Operand } from "./operand.ts";

/** Each operator has a closure of its own, so that the engine sees one kind of work at each place in the code. */
export function compileBinary(node: NodeOf<"binary">, operand: (node: Node) => Operand<number>): Run {
  const { op, at } = node;
  const right = operand(node.right);
  if (op === "+" && node.left.kind === "binary" && node.left.op === "+") {
    const [first, second] = [operand(node.left.left), operand(node.left.right)];
    return (frame) => add(add(first.read(frame), second.read(frame)), right.read(frame));
  }
  const left = operand(node.left);
  switch (op) {
    case "+":
      return (frame) => add(left.read(frame), right.read(frame));
    case "-":
      return (frame) => add(left.read(frame), 0 - right.read(frame));
    case "*":
      return (frame) => multiply(left.read(frame), right.read(frame));
    case "/":
      return (frame) => divide(left.read(frame), right.read(frame), at);
    case "and":
      return (frame) => left.read(frame) && right.read(frame);
    case "or":
      return (frame) => left.read(frame) || right.read(frame);
    case "=":
      return (frame) => left.read(frame) === right.read(frame);
    case "!=":
      return (frame) => left.read(frame) !== right.read(frame);
    case "<":
      return (frame) => left.read(frame) < right.read(frame);
    case "<=":
      return (frame) => left.read(frame) <= right.read(frame);
    case ">":
      return (frame) => left.read(frame) > right.read(frame);
    case ">=":
      return (frame) => left.read(frame) >= right.read(frame);
  }
}
