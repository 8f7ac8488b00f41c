import { seededDice } from "../../src/formula/dice/dice.ts";

export const GRID = { width: 12, height: 9, square: 1 };

export const wall = (x1, y1, x2, y2, kind = "wall") => ({ kind, from: { x: x1, y: y1 }, to: { x: x2, y: y2 } });

/** Walls on the grid's lines, which touch and overlap; chains that share ends; and loose ones, which cross. */
export function randomWalls(seed: number, count: number) {
  const dice = seededDice(seed);
  const below = (most: number) => dice.draw(most, null, "") - 1;
  const corner = () => ({ x: below(13) - 0.5, y: below(10) - 0.5 });
  const anywhere = () => ({ x: below(11_000) / 1000, y: below(8000) / 1000 });
  const walls = [];
  while (walls.length < count) {
    const style = below(4);
    const from = style === 0 ? anywhere() : style === 1 ? (walls.at(-1)?.to ?? corner()) : corner();
    const [across, down] = [below(7) - 3, below(7) - 3];
    const to = [anywhere(), corner(), { x: from.x + across, y: from.y }, { x: from.x, y: from.y + down }][style];
    const kind = ["wall", "wall", "wall", "shut", "secret", "window", "open"][below(7)];
    const isOn = to.x >= -0.5 && to.x <= 11.5 && to.y >= -0.5 && to.y <= 8.5;
    if (isOn && (from.x !== to.x || from.y !== to.y)) walls.push({ kind, from, to });
  }
  return { walls, square: () => ({ x: below(12), y: below(9) }) };
}

/** Twice the signed area of a triangle. */
export const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
