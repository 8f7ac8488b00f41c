import type { Node } from "../check/tree.ts";
import type { Subject, Value } from "../value.ts";
import type { Frame, Run } from "./frame.ts";

const CONSTANT = 0;
const LOCAL = 1;
const OF_LOCAL = 2;
const OF_SELF = 3;
const SELF = 4;
const OTHER = 5;

/**
 * A compiled formula that whoever uses it can read in place. Most operands are a constant, a local or one slot, and
 * calling a closure for those costs several times what reading them does.
 */
export class Operand<T extends Value = Value> {
  private readonly way: number = OTHER;
  private readonly local: number = 0;
  private readonly slot: number = 0;
  /** The constant, or the slot's blank value for when its subject is `nothing`. */
  private readonly value: Value = null;
  readonly run: (frame: Frame) => T;

  constructor(
    readonly node: Node,
    run: Run,
    readonly text: string = "",
  ) {
    this.run = run as (frame: Frame) => T;
    if (node.kind === "constant") [this.way, this.value] = [CONSTANT, node.value];
    else if (node.kind === "local") [this.way, this.local] = [LOCAL, node.index];
    else if (node.kind === "self") this.way = SELF;
    else if (node.kind === "field" && !node.base) {
      [this.slot, this.value] = [node.slot.index, node.slot.blank];
      if (node.of.kind === "local") [this.way, this.local] = [OF_LOCAL, node.of.index];
      else if (node.of.kind === "self") this.way = OF_SELF;
    }
  }

  /** The same as `run`, but small enough to be inlined. */
  read(frame: Frame): T {
    const { way } = this;
    if (way === OTHER) return this.run(frame);
    if (way === CONSTANT) return this.value as T;
    const found = way > OF_LOCAL ? frame.self : frame.locals[this.local];
    return (way === LOCAL || way === SELF ? found : readSlot(found as Subject | null, this.slot, this.value)) as T;
  }
}

export function readSlot(subject: Subject | null, index: number, blank: Value): Value {
  if (subject === null) return blank;
  const value = subject.slots[index];
  return value === undefined ? subject.derive(index) : value;
}
