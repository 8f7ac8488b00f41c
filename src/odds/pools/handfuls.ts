import type { Distribution } from "../solve/distribution.ts";
import type { Effort } from "../solve/effort.ts";
import { COST } from "../solve/effort.ts";

/** One kind of result for a die, such as "2 to 5", and its chance. */
export interface FaceClass {
  /** Stands for every face of the class. */
  readonly face: number;
  readonly chance: number;
}

/** Joins neighboring faces that the rules cannot tell apart, which is what keeps a large pool quick to solve. */
export function faceClasses({ totals, chances }: Distribution, signature: (face: number) => string): FaceClass[] {
  const classes: { face: number; chance: number; signature: string }[] = [];
  for (const [index, face] of totals.entries()) {
    const [last, own, chance] = [classes.at(-1), signature(face), chances[index] ?? 0];
    if (last?.signature === own) last.chance += chance;
    else classes.push({ face, chance, signature: own });
  }
  return classes;
}

/** Every way that `count` dice can fall when their order does not matter, each with its faces in rising order. */
export function handfuls(
  classes: readonly FaceClass[],
  count: number,
  effort: Effort,
): { faces: number[]; chance: number }[] {
  const found: { faces: number[]; chance: number }[] = [];
  // A chance is multinomial: each die multiplies it by its place in the handful, over its place in its class.
  const extend = (faces: number[], from: number, alike: number, chance: number): void => {
    effort.spend(COST.entry + faces.length * COST.cell);
    if (faces.length === count) {
      found.push({ faces, chance });
      return;
    }
    for (let index = from; index < classes.length; index++) {
      const { face, chance: one } = classes[index] as FaceClass;
      const run = index === from ? alike + 1 : 1;
      extend([...faces, face], index, run, (chance * one * (faces.length + 1)) / run);
    }
  };
  extend([], 0, 0, 1);
  return found;
}
