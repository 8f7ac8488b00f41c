import { useMemo } from "react";
import type { Combatant } from "../../../combat/combatant.ts";
import type { Fight } from "../../../combat/fight.ts";
import type { FightData } from "../../../combat/fight-data.ts";
import { loadFight } from "../../../combat/store.ts";
import { RunContext } from "../../../rules/run-context.ts";
import { NO_DICE } from "../../../rules/state/instance.ts";
import { boardOf } from "../../../table/state/scenes.ts";
import type { View } from "../../../table/visibility/view.ts";
import { createStore, useStore } from "../../ui/browser/store.ts";
import { useTable } from "./table.ts";

/** Where there are no turns, whom this device acts for. To the screens it is that one's turn. */
export const actingAs = createStore("");

/** The fight as this seat knows it: for asking the rules, and never changed. */
export function useFight(): Fight | undefined {
  const { game, view, actor, plays } = useTable();
  const picked = useStore(actingAs);
  return useMemo(() => {
    const fight = view.fight ? loadFight(game, new RunContext(NO_DICE), view.fight, actor, boardOf(view)) : undefined;
    if (fight && game.initiative.isTurnless) {
      const own = fight.order.filter((it) => it.standing && plays(it.actor.id));
      const isGms = ({ actor }: Combatant): boolean => view.actors[actor.id]?.seat === null;
      fight.active = own.find((it) => it.actor.id === picked) ?? own.find(isGms) ?? own[0];
    }
    return fight;
  }, [game, view, actor, plays, picked]);
}

/** The ids of those who have not left, first to act first. */
export function present(fight: FightData | null): string[] {
  return fight?.order.filter((id) => fight.combatants[id]?.gone === false) ?? [];
}

/** In the order in which they joined, but those with a character first, so that the party keeps its color. */
export function sidesOf({ fight, actors }: View): string[] {
  const all = Object.entries(fight?.combatants ?? {}).sort(([, a], [, b]) => a.listed - b.listed);
  const characters = all.filter(([id]) => actors[id]?.kind === "character");
  return [...new Set([...characters, ...all].map(([, { side }]) => side))];
}

const COLORS = 5;

/** The class that sets `--side`. */
export function colorOf(sides: readonly string[], side: string): string {
  return `fight-side-${Math.max(0, sides.indexOf(side)) % COLORS}`;
}

/** The one side that is left, as far as this seat can see. */
export function lastStanding({ fight, actors }: View): string | undefined {
  const standing = present(fight).filter((id) => actors[id]?.condition !== "out");
  const [side, ...others] = new Set(standing.map((id) => fight?.combatants[id]?.side));
  return others.length === 0 ? side : undefined;
}
