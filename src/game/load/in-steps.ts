/** Long work that can be paused wherever it yields, so that a server can serve others meanwhile. */
export type InSteps<Result> = Generator<void, Result, void>;

/** Does all of the work now. */
export function atOnce<Result>(work: InSteps<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Like `map`, with a pause after each item. */
export function* mapInSteps<Item, Result>(items: Iterable<Item>, map: (item: Item) => Result): InSteps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(map(item));
    yield;
  }
  return results;
}
