import { useMemo } from "react";
import type { Encounter, Member } from "../../../../game/model/encounter.ts";
import type { Game } from "../../../../game/model/game.ts";
import { stockData, stockName } from "../../../../lab/vary/versions.ts";
import { useKept } from "../work/use-kept.ts";
import type { LabSetup } from "./setup.ts";

type Side = { readonly name: string; readonly members: readonly (Member & { stock?: string | undefined })[] };

/** The game may be edited between reloads, so what came from it is kept by name and looked up again. */
interface Kept extends Omit<LabSetup, "encounter"> {
  readonly encounter?: string;
  /** Present once the encounter has been changed here. */
  readonly changed?: { readonly distance: number; readonly sides: readonly Side[] } | undefined;
}

/** The lab's setup, which starts from the first of `encounters` and outlasts a reload. */
export function useSetup(
  game: Game,
  encounters: readonly Encounter[],
  options: LabSetup["options"],
): [LabSetup, (change: Partial<LabSetup>) => void] {
  const [kept, keep] = useKept<Kept>("setup", { options });
  const setup = useMemo((): LabSetup => {
    const start = encounters.find(({ key }) => key === kept.encounter) ?? (encounters[0] as Encounter);
    const sides = kept.changed?.sides.map(({ name, members }) => ({
      name,
      members: members.map(({ stock, ...member }) => {
        const data = stock === undefined ? undefined : stockData(game, stock);
        return data ? { ...member, data: { ...data, name: member.data.name } } : member;
      }),
    }));
    const known = Object.entries(kept.options).filter(([name]) => game.options.some(({ key }) => key === name));
    const encounter = sides ? { ...start, ...kept.changed, sides } : start;
    return { encounter, options: Object.fromEntries(known), fights: kept.fights, seed: kept.seed };
  }, [game, encounters, kept]);

  function change({ encounter, ...rest }: Partial<LabSetup>): void {
    keep((before) => ({ ...before, ...rest, ...(encounter && keptEncounter(game, encounter, encounters)) }));
  }
  return [setup, change];
}

function keptEncounter(game: Game, encounter: Encounter, listed: readonly Encounter[]): Partial<Kept> {
  if (listed.includes(encounter)) return { encounter: encounter.key, changed: undefined };
  const sides = encounter.sides.map(({ name, members }) => ({
    name,
    members: members.map((member) => ({ ...member, stock: stockName(game, member.data) })),
  }));
  return { encounter: encounter.key, changed: { distance: encounter.distance, sides } };
}
