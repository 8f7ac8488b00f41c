import type { SeatAtTable } from "./table.ts";

/** Those whom this seat knows to be riding an actor. */
export function ridersOf({ view, game }: SeatAtTable, id: string): string[] {
  const { mount } = game.roles;
  if (!mount) return [];
  return Object.entries(view.actors).flatMap(([rider, { data }]) =>
    rider !== id && data?.[mount.key] === id ? rider : [],
  );
}
