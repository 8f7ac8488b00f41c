import fc from "fast-check";
import { expect, test } from "vitest";
import { changesBetween, patchBetween, patched, reversed } from "../../src/table/state/patch.ts";
import { stored } from "./support.ts";

const key = fc.constantFrom("a", "b", "1", "__proto__", "constructor");
const { map } = fc.letrec((tie) => ({
  map: fc.array(fc.tuple(key, tie("data")), { maxLength: 4 }).map(Object.fromEntries),
  data: fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.constant(null), fc.array(fc.nat(1), { maxLength: 2 }), tie("map")),
}));

const sorted = (data) =>
  Array.isArray(data) || typeof data !== "object" || !data
    ? data
    : Object.entries(data)
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([name, part]) => [name, sorted(part)]);

test("the changes between two documents lead from either to the other, whatever the keys are called", () => {
  fc.assert(
    fc.property(map, map, (before, after) => {
      const untouched = JSON.stringify(before);
      const changes = stored(changesBetween(before, after));
      expect(sorted(patched(before, changes))).toEqual(sorted(after));
      expect(sorted(patched(after, reversed(changes)))).toEqual(sorted(before));
      expect(JSON.stringify(before)).toBe(untouched);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect({}.a).toBeUndefined();
});

test("a patch names only the leaves that differ, and shares the rest", () => {
  const before = { kept: { deep: [1] }, sheet: { level: 1, name: "Ana", old: true } };
  const patch = patchBetween(before, { kept: { deep: [1] }, sheet: { level: 2, name: "Ana" } });
  expect(patch).toEqual([{ path: ["sheet", "level"], value: 2 }, { path: ["sheet", "old"] }]);
  expect(patched(before, patch).kept).toBe(before.kept);
});
