import type { Machine } from "./machine.ts";
import { giveUp } from "./machine.ts";

/** What compiled code calls on to sort through dice. A pool is a list of faces, and a tray is a stretch of cells. */

/** Drops the lowest dice of a tray, or the highest if `sign` is -1, and gives its new end. Of equal dice the later goes. */
export function dropWorst(cells: Float64Array, start: number, end: number, drops: number, sign: number): number {
  if ((end - start) * drops > LARGEST_SEARCH) giveUp();
  let last = end - 1;
  for (let left = drops; left > 0 && last >= start; left--, last--) {
    let worst = start;
    for (let at = start + 1; at <= last; at++)
      if (sign * (cells[at] as number) <= sign * (cells[worst] as number)) worst = at;
    for (let at = worst; at < last; at++) cells[at] = cells[at + 1] as number;
  }
  return last + 1;
}

/** Past this, the interpreter's sort is quicker. */
const LARGEST_SEARCH = 1_000_000;

/** Takes the rerolled dice, which are `NaN`, out of a tray, and gives its new end. */
export function closeGaps(cells: Float64Array, start: number, end: number): number {
  let next = start;
  for (let at = start; at < end; at++) if (!Number.isNaN(cells[at])) cells[next++] = cells[at] as number;
  return next;
}

/** Copies the dice that are not marked to the start of another pool, and gives their number. */
export function copyKept(lists: Int32Array, from: number, marks: number, to: number): number {
  let kept = 0;
  for (let at = 1; at <= (lists[from] as number); at++)
    if (lists[marks + at] === 0) lists[to + ++kept] = lists[from + at] as number;
  return kept;
}

/** Leaves only so many dice marked: the lowest, and of equal ones the earlier. */
export function markLowest(lists: Int32Array, pool: number, marks: number, most: number): void {
  for (;;) {
    let [marked, highest] = [0, 0];
    for (let at = 1; at <= (lists[pool] as number); at++) {
      if (lists[marks + at] === 0) continue;
      if (marked++ === 0 || (lists[pool + at] as number) >= (lists[pool + highest] as number)) highest = at;
    }
    if (marked <= Math.max(0, most)) return;
    lists[marks + highest] = 0;
  }
}

/** The sum of a pool's highest few dice, or its lowest if `sign` is -1. */
function sumOfBest(lists: Int32Array, pool: number, count: number, sign: number): number {
  const size = lists[pool] as number;
  let [sum, left, bound] = [0, Math.min(size, Math.floor(count)), Infinity];
  while (left > 0) {
    let [best, alike] = [-Infinity, 0];
    for (let at = pool + 1; at <= pool + size; at++) {
      const face = sign * (lists[at] as number);
      if (face >= bound || face < best) continue;
      alike = face === best ? alike + 1 : 1;
      best = face;
    }
    sum += sign * best * Math.min(alike, left);
    left -= alike;
    bound = best;
  }
  return sum;
}

function largestSet(lists: Int32Array, pool: number): number {
  const last = pool + (lists[pool] as number);
  let most = 0;
  for (let first = pool + 1; first + most <= last; first++) {
    let alike = 0;
    for (let at = first; at <= last; at++) if (lists[at] === lists[first]) alike++;
    most = Math.max(most, alike);
  }
  return most;
}

/** Each of `POOL_FUNCTIONS`, by name. */
export const OF_POOL: Record<string, (lists: Int32Array, pool: number, count: number) => number> = {
  highest: (lists, pool, count) => sumOfBest(lists, pool, count, 1),
  lowest: (lists, pool, count) => sumOfBest(lists, pool, count, -1),
  matches: largestSet,
};

/** A list of things that are only a few numbers. Each item is the address of its first number, and the others follow. */
function listOfFigures(machine: Machine, figures: readonly (readonly number[])[]): number {
  return machine.listOf(figures.map((numbers) => machine.listOf(numbers) + 1));
}

/** This is `SETS_OF`: each set is its height and its width. */
export function setsOf(machine: Machine, pool: number): number {
  const sets: [number, number][] = [];
  const { lists } = machine;
  for (let first = pool + 1, last = pool + (lists[pool] as number); first < last; first++) {
    const height = lists[first] as number;
    let width = 0;
    for (let at = first; at <= last; at++) if (lists[at] === height) width++;
    if (width > 1 && !sets.some(([other]) => other === height)) sets.push([height, width]);
  }
  return listOfFigures(
    machine,
    inOrder(sets, (a, b) => b[1] - a[1] || b[0] - a[0]),
  );
}

/** This is `MIXED`: each die is its face, its sides and its place. */
export function mixedOf(machine: Machine, ...parts: number[]): number {
  const dice: [number, number, number][] = [];
  for (let at = 0; at < parts.length; at += 2) {
    for (const face of machine.itemsOf(parts[at] as number)) dice.push([face, parts[at + 1] as number, 0]);
  }
  for (const [at, die] of inOrder(dice, (a, b) => b[0] - a[0] || a[1] - b[1]).entries()) die[2] = at + 1;
  return listOfFigures(machine, dice);
}

/** A mixed pool as a plain one. */
export function facesOfMixed(machine: Machine, mixed: number): number {
  return machine.listOf(machine.itemsOf(mixed).map((die) => machine.lists[die] as number));
}

/** An insertion sort, which for a handful is several times quicker than the built-in one. */
function inOrder<T>(items: T[], order: (a: T, b: T) => number): T[] {
  for (let next = 1; next < items.length; next++) {
    const item = items[next] as T;
    let at = next;
    for (; at > 0 && order(items[at - 1] as T, item) > 0; at--) items[at] = items[at - 1] as T;
    items[at] = item;
  }
  return items;
}
