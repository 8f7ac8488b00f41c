import { bulkOf } from "../../../board/grid.ts";
import { gap } from "../../../board/place.ts";
import type { FightData } from "../../../combat/fight-data.ts";
import type { Game } from "../../../game/model/game.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import type { Company, FightFacts } from "../../../rules/state/company.ts";
import { unknownActor } from "../../../rules/state/load.ts";
import { isShared } from "../../../table/sheets/sheet-kinds.ts";
import { find } from "../../../table/state/state.ts";
import type { ActorView, View } from "../../../table/visibility/view.ts";

/** The sheets and the fight as this seat knows them, for rules that reach from one sheet to another. */
export function companyOf(game: Game, view: View, load: (id: string, seen: ActorView) => Actor): Company {
  const sheet = (id: string): Actor | undefined => {
    const seen = find(view.actors, id);
    const actor = seen && load(id, seen);
    if (actor && actor.company !== company) actor.join(company);
    if (actor) actor.isHidden = seen?.hidden === true;
    return actor;
  };
  const company: Company = {
    sheet,
    shared(kind) {
      const [id = ""] = Object.entries(view.actors).find(([, seen]) => isShared(game, kind, seen)) ?? [];
      return sheet(id) ?? unknownActor(game, kind.key, kind.label);
    },
    everyone: () => Object.keys(view.actors).flatMap((id) => sheet(id) ?? []),
    fight: () => (view.fight ? factsOf(view, view.fight, sheet) : undefined),
  };
  return company;
}

/** Enough of a fight for a sheet, without loading the code that runs one. */
function factsOf({ actors, map }: View, { round, placed, combatants }: FightData, sheet: Company["sheet"]): FightFacts {
  return {
    round,
    othersOf(actor, areAllies) {
      const own = combatants[actor.id]?.side;
      return Object.entries(combatants).flatMap(([id, { side, gone }]) => {
        const isKnown = own !== undefined && !gone && id !== actor.id && (actor.isHidden || !actors[id]?.hidden);
        return (isKnown && (side === own) === areAllies && sheet(id)) || [];
      });
    },
    distance(from, to) {
      const [a, b] = [actors[from.id], actors[to.id]];
      return placed && map && a?.place && b?.place
        ? gap(a.place, b.place, bulkOf(a.size, map) + bulkOf(b.size, map))
        : undefined;
    },
  };
}
