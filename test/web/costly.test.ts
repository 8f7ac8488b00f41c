import { expect, test, vi } from "vitest";
import { orFault } from "../../src/web/parts/context/safely.ts";
import { reading } from "../../src/web/parts/sheet/fields/reading.ts";
import { actorFrom, gameFrom } from "../support/games.ts";

// Each of 1,000 stars against each other, at a dozen steps a pair, is over twice the limit of 5 million.
const stars = Array.from({ length: 1000 }, (_, index) => `Star ${index}`);
const game = gameFrom(`
name: Sky
groups:
  stars: { fields: { mass: { type: number, default: 1 } }, entries: [${stars}] }
values:
  pull: sum(sum(mass + mass + mass + mass + mass + mass for stars) for stars)
  count: sum(mass for stars)
`);

test("a value past the limit on work is given up, and the rest of the sheet is still shown", () => {
  const actor = actorFrom(game, {});
  const [pull, count] = ["pull", "count"].map((name) => actor.entityType.member(name));
  expect(reading(actor, pull)).toBe("?");
  expect(reading(actor, count)).toBe("1000");
  expect(orFault(() => actor.get(pull))).toMatchObject({ message: expect.stringContaining("5,000,000 steps") });
});

test("once the rules have held the page for two seconds, the rest wait for its next break", async ({
  onTestFinished,
}) => {
  await Promise.resolve();
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const slow = () => orFault(() => vi.advanceTimersByTime(700) && "shown");
  expect([slow(), slow(), slow(), slow()]).toEqual(["shown", "shown", "shown", expect.any(Error)]);
  await Promise.resolve();
  expect(slow()).toBe("shown");
});
