import { setImmediate } from "node:timers/promises";

/** A seat may use a tenth of the server's time, after a burst, and each message costs at least this much of it. */
const share = 0.1;
const burst = 500;
const leastCost = 0.5;

/** Shares out the one thread. A seat that asks for too much waits its turn, and loses nothing. */
export class RateLimit {
  private credit = burst;
  private checked = performance.now();

  /** How many milliseconds the next message must wait. */
  get delay(): number {
    const now = performance.now();
    this.credit = Math.min(burst, this.credit + (now - this.checked) * share);
    this.checked = now;
    return this.credit > 0 ? 0 : Math.ceil(-this.credit / share);
  }

  charge(work: () => void): void {
    const start = performance.now();
    work();
    this.credit -= Math.max(leastCost, performance.now() - start);
  }
}

/** Takes a long sequence a couple of milliseconds' worth at a time, letting everyone else run in between. */
export async function* breathing<Item>(items: Iterable<Item>): AsyncGenerator<Item[]> {
  let some: Item[] = [];
  let start = performance.now();
  for (const item of items) {
    some.push(item);
    if (performance.now() - start < 2) continue;
    yield some;
    await setImmediate();
    some = [];
    start = performance.now();
  }
  if (some.length > 0) yield some;
}
