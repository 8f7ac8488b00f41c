import { add, divide, multiply } from "./arithmetic.ts";
import type { Frame, Run } from "./frame.ts";
import type { Operator } from "./syntax.ts";
import type { NodeOf } from "./tree.ts";

type Numeric = (frame: Frame) => number;

/** Each operator has a closure of its own, so that the engine sees one kind of work at each place in the code. */
export function compileBinary({ op, right: operand, at }: NodeOf<"binary">, left: Run, right: Run): Run {
  const special = operand.kind === "constant" ? withConstant(op, left as Numeric, operand.value as number) : undefined;
  return special ?? withFormula(op, left as Numeric, right as Numeric, at);
}

function withFormula(op: Operator, left: Numeric, right: Numeric, at: number): Run {
  switch (op) {
    case "+":
      return (frame) => add(left(frame), right(frame));
    case "-":
      return (frame) => add(left(frame), 0 - right(frame));
    case "*":
      return (frame) => multiply(left(frame), right(frame));
    case "/":
      return (frame) => divide(left(frame), right(frame), at);
    case "and":
      return (frame) => left(frame) && right(frame);
    case "or":
      return (frame) => left(frame) || right(frame);
    case "=":
      return (frame) => left(frame) === right(frame);
    case "!=":
      return (frame) => left(frame) !== right(frame);
    case "<":
      return (frame) => left(frame) < right(frame);
    case "<=":
      return (frame) => left(frame) <= right(frame);
    case ">":
      return (frame) => left(frame) > right(frame);
    case ">=":
      return (frame) => left(frame) >= right(frame);
  }
}

function withConstant(op: Operator, left: Numeric, right: number): Run | undefined {
  switch (op) {
    case "+":
      return (frame) => add(left(frame), right);
    case "-":
      return (frame) => add(left(frame), 0 - right);
    case "*":
      return (frame) => multiply(left(frame), right);
    case "=":
      return (frame) => left(frame) === right;
    case "!=":
      return (frame) => left(frame) !== right;
    case "<":
      return (frame) => left(frame) < right;
    case "<=":
      return (frame) => left(frame) <= right;
    case ">":
      return (frame) => left(frame) > right;
    case ">=":
      return (frame) => left(frame) >= right;
    default:
      return undefined;
  }
}
