import type { Dice } from "../../src/formula/run/frame.ts";

class Unlikely extends Error {}

/**
 * Tries every sequence of faces, like an odometer, and adds up the chance of each result. A sequence less likely than
 * `least` is given up, and its chance is returned as `lost`. Gives `undefined` after `most` sequences.
 */
export function everyRoll<T>(rollWith: (dice: Dice) => T, { least = 0, most = 20_000 } = {}) {
  const chances = new Map<T, number>();
  const path: { face: number; sides: number }[] = [];
  const unlikely = new Unlikely();
  let [lost, tried] = [0, 0];
  do {
    if (++tried > most) return undefined;
    let [depth, chance] = [0, 1];
    const draw = (sides: number) => {
      if (chance < least) throw unlikely;
      path[depth] ??= { face: 1, sides };
      chance /= sides;
      return path[depth++].face;
    };
    try {
      const result = rollWith({ draw });
      chances.set(result, (chances.get(result) ?? 0) + chance);
    } catch (error) {
      if (error !== unlikely) throw error;
      lost += chance;
    }
    while (path.length > 0 && path[path.length - 1].face++ === path[path.length - 1].sides) path.pop();
  } while (path.length > 0);
  return { chances, lost };
}
