/** A point on a map, in the game's unit. */
export type Place = { readonly x: number; readonly y: number };

export function samePlace(a: Place, b: Place): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The exact length of a straight line. */
export function straight(a: Place, b: Place): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return down === 0 ? Math.abs(across) : Math.sqrt(across * across + down * down);
}

/** A straight line, rounded to the nearest unit. */
export function between(a: Place, b: Place): number {
  return Math.round(straight(a, b));
}

/** The distance less the `bulk` of large tokens. Subtracting bulk never takes it below 1, which is adjacent. */
export function gap(a: Place, b: Place, bulk: number): number {
  const centers = between(a, b);
  return bulk === 0 ? centers : Math.max(Math.min(1, centers), Math.round(straight(a, b) - bulk));
}

/** The place so far along the line from one place to another. */
export function toward(from: Place, to: Place, length: number): Place {
  const whole = straight(from, to);
  return { x: from.x + ((to.x - from.x) / whole) * length, y: from.y + ((to.y - from.y) / whole) * length };
}

/** Where a move ends, with the length of the way there if that is not a straight line. */
export type MoveEnd = Place & { readonly length?: number };

export function lengthTo(from: Place, to: MoveEnd): number {
  return to.length ?? straight(from, to);
}
