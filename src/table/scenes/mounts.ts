import { own } from "../../game/document/data.ts";
import { gameOf } from "../rules/rules.ts";
import { isSame } from "../state/patch.ts";
import { isFighting } from "../state/scenes.ts";
import type { TableState } from "../state/state.ts";
import { find } from "../state/state.ts";
import type { Transaction } from "../transaction.ts";

/** Each rider's id with its mount's. */
function pairsIn({ rules, actors }: TableState): [rider: string, mount: string][] {
  const { mount } = gameOf(rules).roles;
  if (!mount) return [];
  return Object.entries(actors).flatMap(([rider, { data }]): [string, string][] => {
    const id = own(data, mount.key);
    return typeof id === "string" && id !== rider && find(actors, id) ? [[rider, id]] : [];
  });
}

/** Some actors, with their mounts and whoever else rides those. */
export function withMounts(state: TableState, ids: readonly string[]): string[] {
  const pairs = pairsIn(state);
  const mounts = pairs.flatMap(([rider, mount]) => (ids.includes(rider) || ids.includes(mount) ? mount : []));
  return [...new Set([...ids, ...pairs.filter(([, mount]) => mounts.includes(mount)).flat()])];
}

/** Keeps each rider on its mount's square, whichever of them a command has moved. One who has just mounted goes to the mount. */
export function carryRiders(transaction: Transaction): void {
  const before = transaction.start.state;
  const pairs = before.actors === transaction.state.actors ? [] : pairsIn(transaction.state);
  const hasMoved = (id: string): boolean => {
    const [was, is] = [find(before.actors, id), transaction.record(id)];
    return was?.scene !== is.scene || !isSame(was.place, is.place);
  };
  const follow = (follower: string, leader: string): void => {
    const [{ scene, place }, here] = [transaction.record(leader), transaction.record(follower)];
    const isHeld = here.scene !== scene && isFighting(find(transaction.state.fights, here.scene) ?? null, follower);
    if (place && !isHeld && (here.scene !== scene || !isSame(here.place, place)))
      transaction.assign(["actors", follower], { scene, place });
  };
  for (const [rider, mount] of pairs) if (hasMoved(rider) || !transaction.record(mount).place) follow(mount, rider);
  for (const [rider, mount] of pairs) follow(rider, mount);
}
